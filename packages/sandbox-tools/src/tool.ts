import { SkillbeltError } from '@skillbelt/policy';
import { errorMessage } from '@skillbelt/policy/internal/errors';
import { z } from 'zod';
import type { ToolResult } from './output/tool-result.ts';
import { firstBytes } from './output/truncate.ts';

export type { ToolResult };

/** What comes with one call besides its input. */
export interface ToolContext {
  signal?: AbortSignal;
}

/** A tool that any agent SDK can run through an adapter. */
export interface Tool {
  name: string;
  description: string;
  /** A Standard Schema that also gives its Standard JSON Schema. */
  inputSchema: Pick<z.ZodType, '~standard'>;
  /** Validates `input` and enforces policy itself, since SDKs differ in what they check. */
  execute(input: unknown, context?: ToolContext): Promise<ToolResult>;
}

/** A tool as its author writes it. */
export interface ToolDefinition<Schema extends z.ZodType> {
  name: string;
  description: string;
  inputSchema: Schema;
  /** Gets valid input. A string is a success; what it throws becomes an error result. */
  run(input: z.output<Schema>, context: ToolContext): Promise<ToolResult | string> | ToolResult | string;
}

/** An error result. */
export function toolError(content: string, details?: ToolResult['details']): ToolResult {
  return { content, isError: true, ...(details && { details }) };
}

/** Makes a `Tool` that validates its input, honours an abort and never throws. */
export function defineTool<Schema extends z.ZodType>({ run, ...tool }: ToolDefinition<Schema>): Tool {
  return {
    ...tool,
    async execute(input: unknown, context: ToolContext = {}): Promise<ToolResult> {
      const parsed = tool.inputSchema.safeParse(input);
      if (!parsed.success) {
        const faults = firstBytes(z.prettifyError(parsed.error));
        return toolError(`Invalid input for ${tool.name}. Correct it and call again.\n${faults}`, {
          code: 'invalid-input',
        });
      }
      try {
        context.signal?.throwIfAborted();
        const result = await run(parsed.data, context);
        return typeof result === 'string' ? { content: result, isError: false } : result;
      } catch (error) {
        if (context.signal?.aborted) return toolError(`${tool.name} was aborted.`);
        return toolError(
          firstBytes(errorMessage(error)),
          error instanceof SkillbeltError ? { code: error.code } : undefined,
        );
      }
    },
  };
}
