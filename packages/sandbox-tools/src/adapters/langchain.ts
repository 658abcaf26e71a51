import type { StructuredToolInterface, ToolRunnableConfig } from '@langchain/core/tools';
import { importPeer } from '@skillbelt/policy/internal/errors';
import type { Tool } from '../tool.ts';
import { followDescription } from './follow-description.ts';
import { inputJsonSchema } from './input-json-schema.ts';

// LangChain shows a plain object to the model and never runs it, so this adapter alone loads its SDK.
const [{ tool: langChainTool }, { ToolMessage }] = await importPeer('@langchain/core', 'The LangChain adapter', () =>
  Promise.all([import('@langchain/core/tools'), import('@langchain/core/messages')]),
);

/** The `tools` of LangChain's `createAgent`. A result's `details` become the tool message's `artifact`. */
export function toLangChainTools(tools: readonly Tool[]): StructuredToolInterface[] {
  return tools.map((tool) => {
    const { name, description } = tool;
    const run = async (input: unknown, { signal, toolCall }: ToolRunnableConfig): Promise<unknown> => {
      const { content, isError, details } = await tool.execute(input, { signal });
      if (!toolCall?.id) return isError ? `Error: ${content}` : content;
      const status = isError ? 'error' : 'success';
      return new ToolMessage({ name, content, status, artifact: details, tool_call_id: toolCall.id });
    };
    const fields = { name, description, schema: inputJsonSchema(tool), verboseParsingErrors: true };
    return followDescription(tool, langChainTool(run, fields));
  });
}
