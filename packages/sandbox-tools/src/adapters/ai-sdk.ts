import type { Tool as AiSdkTool } from 'ai';
import type { Tool, ToolResult } from '../tool.ts';
import { followDescription } from './follow-description.ts';

/** The `tools` of the AI SDK's `generateText`. The host gets the whole `ToolResult`, and the model only its text. */
export function toAiSdkTools(tools: readonly Tool[]): Record<string, AiSdkTool<unknown, ToolResult>> {
  return Object.fromEntries(tools.map((tool) => [tool.name, toAiSdkTool(tool)]));
}

function toAiSdkTool(tool: Tool): AiSdkTool<unknown, ToolResult> {
  return followDescription<AiSdkTool<unknown, ToolResult>>(tool, {
    inputSchema: converted.getOrInsertComputed(tool.inputSchema, convertedOnce),
    execute: (input, options) => tool.execute(input, { signal: options?.abortSignal }),
    toModelOutput: ({ output }) => ({ type: output.isError ? 'error-text' : 'text', value: output.content }),
  });
}

const converted = new WeakMap<Tool['inputSchema'], Tool['inputSchema']>();

/** The SDK converts every schema to JSON Schema at every step, which is half of a step's time outside the model. */
function convertedOnce(schema: Tool['inputSchema']): Tool['inputSchema'] {
  const standard = schema['~standard'];
  const json = standard.jsonSchema.input({ target: 'draft-07' });
  // Under its own vendor's name, the SDK would go to zod and not ask this object.
  return {
    '~standard': { ...standard, vendor: 'skillbelt', jsonSchema: { ...standard.jsonSchema, input: () => json } },
  };
}
