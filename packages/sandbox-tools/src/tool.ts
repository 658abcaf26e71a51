import { SkillbeltError } from '@skillbelt/policy';
import { errorMessage } from '@skillbelt/policy/internal/errors';
import { z } from 'zod';
import { parseInput } from './input/parse-input.ts';
import { type InputSchema, standardSchema } from './input/standard-schema.ts';
import type { Media, ToolResult } from './output/tool-result.ts';
import { firstBytes } from './output/truncate.ts';

export type { Media, ToolResult };

/** What comes with one call besides its input. */
export interface ToolContext {
  signal?: AbortSignal;
}

/** A tool that any agent SDK can run through an adapter. */
export interface Tool {
  name: string;
  description: string;
  /** A Standard Schema that also gives its Standard JSON Schema. */
  inputSchema: InputSchema;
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

/** An error result. Its `details.code` is `tool-failed` unless `details` gives one. */
export function toolError(content: string, details?: ToolResult['details']): ToolResult {
  return { content, isError: true, details: { code: 'tool-failed', ...details } };
}

/** Makes a `Tool` that validates its input, honours an abort, returns well-formed text and never throws. */
export function defineTool<Schema extends z.ZodType>({ run, inputSchema, ...tool }: ToolDefinition<Schema>): Tool {
  async function attempt(input: unknown, context: ToolContext): Promise<ToolResult> {
    try {
      const parsed = parseInput(inputSchema, input);
      if (parsed.issues) {
        const faults = firstBytes(z.prettifyError(parsed));
        return toolError(`Invalid input for ${tool.name}. Correct it and call again.\n${faults}`, {
          code: 'invalid-input',
        });
      }
      context.signal?.throwIfAborted();
      const result = await run(parsed.value, context);
      if (typeof result === 'string') return { content: result, isError: false };
      return result.isError ? { ...result, ...toolError(result.content, result.details) } : result;
    } catch (error) {
      if (context.signal?.aborted) return toolError(`${tool.name} was aborted.`, { code: 'aborted' });
      return toolError(
        firstBytes(errorMessage(error)),
        error instanceof SkillbeltError ? { code: error.code } : undefined,
      );
    }
  }

  return {
    ...tool,
    inputSchema: standardSchema(inputSchema),
    async execute(input: unknown, context: ToolContext = {}): Promise<ToolResult> {
      const result = await attempt(input, context);
      // One lone surrogate in a history makes providers refuse every later turn.
      return { ...result, content: result.content.toWellFormed() };
    },
  };
}
