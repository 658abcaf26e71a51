import { SkillbeltError, type Touched } from '@skillbelt/policy';
import { errorMessage } from '@skillbelt/policy/internal/errors';
import * as z from 'zod';
import type { ToolAnnotations } from './annotations.ts';
import { parseInput } from './input/parse-input.ts';
import { type InputSchema, standardSchema } from './input/standard-schema.ts';
import type { Media, ToolResult } from './output/tool-result.ts';
import { firstBytes } from './output/truncate.ts';

export type { Media, ToolResult };

/** What comes with one call besides its input. */
export interface ToolContext {
  /** Stops the call, and any process that it has started. */
  signal?: AbortSignal;
  /** What `parse` returned for this input. The tool then runs exactly that, and does not read the input again. */
  parsed?: ParsedCall | undefined;
  /** One object for all the calls of one run of an SDK's loop. The adapters set it, to keep unrelated runs apart. */
  run?: object | undefined;
}

/** One call as its tool has read it. A gate judges this, and the tool runs this. */
export interface ParsedCall {
  /** The tool that read it, and the input as it came. */
  source: { tool: string; input: unknown };
  /** The valid input that the tool runs with. */
  input: unknown;
  /** What the call acts on. It is absent for a tool that does not say. */
  touches?: (() => readonly Touched[]) | undefined;
}

/** A tool that any agent SDK can run through an adapter. */
export interface Tool {
  /** The name by which a model calls the tool. */
  name: string;
  /** Tells a model what the tool does and when to use it. */
  description: string;
  /** What it can do, for an MCP host. Without them, a host assumes the worst. */
  annotations?: ToolAnnotations | undefined;
  /** A Standard Schema that also gives its Standard JSON Schema. */
  inputSchema: InputSchema;
  /** Reads an input without running it. For invalid input it returns the error result that `execute` would. */
  parse?(input: unknown): ParsedCall | ToolResult;
  /** Validates `input` and enforces policy itself, since SDKs differ in what they check. */
  execute(input: unknown, context?: ToolContext): Promise<ToolResult>;
}

/** A tool as its author writes it. */
export interface ToolDefinition<Schema extends z.ZodType> {
  /** The name by which a model calls the tool. */
  name: string;
  /** Tells a model what the tool does and when to use it. */
  description: string;
  /** What it can do, for an MCP host. */
  annotations?: ToolAnnotations;
  /** The Zod schema of the input. A call that does not fit it gets an error result, and `run` is not called. */
  inputSchema: Schema;
  /** What a call acts on, so that a rule such as `Name(docs/**)` can judge it. Without it, only the bare name can allow a call. */
  touches?(input: z.output<Schema>): readonly Touched[];
  /** Runs the tool with validated input. A returned string is a success, and a thrown error becomes an error result. */
  run(input: z.output<Schema>, context: ToolContext): Promise<ToolResult | string> | ToolResult | string;
}

/** An error result. Its `details.code` is `tool-failed` unless `details` gives one. */
export function toolError(content: string, details?: ToolResult['details']): ToolResult {
  return { content, isError: true, details: { code: 'tool-failed', ...details } };
}

/** Makes a `Tool` that validates its input, honours an abort, returns well-formed text and never throws. */
export function defineTool<Schema extends z.ZodType>({
  run,
  touches,
  inputSchema,
  ...tool
}: ToolDefinition<Schema>): Tool {
  function parse(input: unknown): ParsedCall | ToolResult {
    try {
      const parsed = parseInput(inputSchema, input);
      if (parsed.issues) throw new Error(z.prettifyError(parsed));
      const { value } = parsed;
      return { source: { tool: tool.name, input }, input: value, touches: touches && (() => touches(value)) };
    } catch (error) {
      const faults = firstBytes(errorMessage(error)).toWellFormed();
      return toolError(`Invalid input for ${tool.name}. Correct it and call again.\n${faults}`, {
        code: 'invalid-input',
      });
    }
  }

  async function attempt(input: unknown, { parsed, ...context }: ToolContext): Promise<ToolResult> {
    // A host's wrapper may pass the context on with another input, or to another tool.
    const call = parsed?.source.tool === tool.name && parsed.source.input === input ? parsed : parse(input);
    if ('isError' in call) return call;
    try {
      context.signal?.throwIfAborted();
      const result = await run(call.input as z.output<Schema>, context);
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
    parse,
    async execute(input: unknown, context: ToolContext = {}): Promise<ToolResult> {
      const result = await attempt(input, context);
      // One lone surrogate in a history makes providers refuse every later turn.
      return { ...result, content: result.content.toWellFormed() };
    },
  };
}
