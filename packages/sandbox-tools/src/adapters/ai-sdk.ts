import type { Tool as AiSdkTool, ToolResultPart } from 'ai';
import type { Tool, ToolResult } from '../tool.ts';
import { runFinder } from './ai-sdk-runs.ts';
import { followDescription } from './follow-description.ts';
import { uncheckedSchema } from './input-json-schema.ts';

export { mediaMiddleware } from './media-middleware.ts';

/**
 * The `tools` of the AI SDK's `generateText`. The host gets the whole `ToolResult`, and the model its text and pictures.
 * A Chat Completions model needs `mediaMiddleware` for the pictures.
 */
export function toAiSdkTools(tools: readonly Tool[]): Record<string, AiSdkTool<unknown, ToolResult>> {
  const runOf = runFinder();
  return Object.fromEntries(tools.map((tool) => [tool.name, toAiSdkTool(tool, runOf)]));
}

/** A result as it stands in the AI SDK's messages. */
export function toAiSdkOutput({ content, isError, media = [] }: ToolResult): ToolResultPart['output'] {
  if (isError || media.length === 0) return { type: isError ? 'error-text' : 'text', value: content };
  const files = media.map(
    ({ mediaType, data }) => ({ type: 'file', mediaType, data: { type: 'data', data } }) as const,
  );
  return { type: 'content', value: [{ type: 'text', text: content }, ...files] };
}

function toAiSdkTool(tool: Tool, runOf: ReturnType<typeof runFinder>): AiSdkTool<unknown, ToolResult> {
  return followDescription<AiSdkTool<unknown, ToolResult>>(tool, {
    inputSchema: uncheckedSchema(tool),
    execute: (input, options) =>
      tool.execute(input, {
        signal: options?.abortSignal,
        run: options?.messages && runOf(options.messages, options.toolCallId),
      }),
    toModelOutput: ({ output }) => toAiSdkOutput(output),
  });
}
