import type { FunctionTool, ToolOutputImage, ToolOutputText } from '@openai/agents';
import { errorMessage } from '@skillbelt/policy/internal/errors';
import type { Tool, ToolContext } from '../tool.ts';
import { followDescription } from './follow-description.ts';
import { inputJsonSchema } from './input-json-schema.ts';
import { withMediaNotice } from './media-notice.ts';

/** The `tools` of an OpenAI `Agent`. The SDK has no error flag, so a failure reaches the model as `Error: …`. */
export function toOpenAiAgentsTools(tools: readonly Tool[]): FunctionTool[] {
  // The SDK's own `tool()` forces strict schemas, which have no optional fields, and hides the text of errors.
  return tools.map((tool) =>
    followDescription<Omit<FunctionTool, 'description'>>(tool, {
      type: 'function',
      name: tool.name,
      parameters: { ...inputJsonSchema(tool), additionalProperties: true },
      strict: false,
      invoke: (run, json, call) => invoke(tool, json, { signal: call?.signal, run }),
      needsApproval: async () => false,
      isEnabled: async () => true,
    }),
  );
}

async function invoke(
  tool: Tool,
  json: string,
  context: ToolContext,
): Promise<string | (ToolOutputText | ToolOutputImage)[]> {
  let input: unknown;
  try {
    input = JSON.parse(json || '{}');
  } catch (error) {
    return `Error: The input for ${tool.name} is not JSON (${errorMessage(error)}). Correct it and call again.`;
  }
  const { content, isError, media = [] } = await tool.execute(input, context);
  const text = isError ? `Error: ${content}` : content;
  if (media.length === 0) return text;
  const images = media.map((image) => ({ type: 'image', image }) as const);
  return [{ type: 'text', text: withMediaNotice(text) }, ...images];
}
