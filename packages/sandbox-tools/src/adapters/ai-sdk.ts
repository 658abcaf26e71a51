import type { Tool as AiSdkTool } from 'ai';
import type { Tool, ToolResult } from '../tool.ts';
import { followDescription } from './follow-description.ts';

/** The `tools` of the AI SDK's `generateText`. The host gets the whole `ToolResult`, and the model only its text. */
export function toAiSdkTools(tools: readonly Tool[]): Record<string, AiSdkTool<unknown, ToolResult>> {
  return Object.fromEntries(tools.map((tool) => [tool.name, toAiSdkTool(tool)]));
}

function toAiSdkTool(tool: Tool): AiSdkTool<unknown, ToolResult> {
  return followDescription<AiSdkTool<unknown, ToolResult>>(tool, {
    inputSchema: tool.inputSchema,
    execute: (input, options) => tool.execute(input, { signal: options?.abortSignal }),
    toModelOutput: ({ output }) => ({ type: output.isError ? 'error-text' : 'text', value: output.content }),
  });
}
