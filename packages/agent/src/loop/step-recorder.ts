import { randomUUID } from 'node:crypto';
import { SkillbeltError } from '@skillbelt/policy';
import { errorMessage } from '@skillbelt/policy/internal/errors';
import { type ToolResult, toolError } from '@skillbelt/sandbox-tools';
import { toAiSdkOutput } from '@skillbelt/sandbox-tools/ai-sdk';
import type {
  LanguageModelUsage,
  ModelMessage,
  StepResult,
  ToolCallPart,
  ToolResultPart,
  ToolSet,
  TypedToolError,
  TypedToolResult,
} from 'ai';
import type { PendingApproval } from '../config/approval.ts';
import type { EventListener, TokenUsage } from '../config/events.ts';
import { withNote } from './history.ts';

export const INTERRUPTED: ToolResult = toolError(
  'The turn ended before this call returned a result. It may have run in part.',
);

/** Turns the AI SDK's callbacks into events and history, in which every call has a result or waits for approval. */
export class StepRecorder {
  /** The calls of the last step that wait. They have no result in the history yet. */
  approvals: PendingApproval[] = [];
  /** The real paths of the files that the last step read in full, each in one call. */
  wholeReads: ReadonlySet<string> = new Set();
  readonly #history: ModelMessage[];
  readonly #emit: EventListener;
  #text = '';
  #calls: ToolCallPart[] = [];
  #results = new Map<string, ToolResult>();

  constructor(history: ModelMessage[], emit: EventListener) {
    this.#history = history;
    this.#emit = emit;
  }

  text(text: string): void {
    this.#text += text;
    if (text) this.#emit({ type: 'text', text });
  }

  call({ toolCallId, toolName, input }: Omit<ToolCallPart, 'type'>): void {
    this.#calls.push({ type: 'tool-call', toolCallId, toolName, input });
    this.#emit({ type: 'tool-call', id: toolCallId, name: toolName, input });
  }

  result(outcome: TypedToolResult<ToolSet> | TypedToolError<ToolSet>): void {
    const result = outcome.type === 'tool-error' ? failure(outcome.error) : asResult(outcome.output);
    const { toolCallId, toolName: tool, input } = outcome;
    this.#results.set(toolCallId, result);
    if (result.details?.code === 'approval-pending')
      this.approvals.push({ id: randomUUID(), toolCallId, tool, input, reason: result.content });
    else this.#emit({ type: 'tool-result', id: toolCallId, name: tool, ...result });
  }

  /** `note` is for the model, and follows the step's results. */
  step({ content, toolCalls, response, usage }: StepResult<ToolSet>, note?: string): void {
    // A call to an unknown tool, or with invalid input, is answered by the SDK and never starts.
    for (const part of content) {
      if (part.type !== 'tool-error' || this.#results.has(part.toolCallId)) continue;
      this.call(part);
      this.result(part);
    }
    this.wholeReads = new Set(this.#results.values().flatMap(wholeRead));
    // A reply that the output limit cuts off may hold calls that the SDK does not run.
    const answered = new Set(
      content.flatMap((part) => (part.type === 'tool-result' || part.type === 'tool-error' ? part.toolCallId : [])),
    );
    this.#close(
      response.messages.flatMap((message) => this.#asKept(message, note)),
      toolCalls.filter(({ toolCallId }) => !answered.has(toolCallId)),
    );
    this.#emit({ type: 'step', usage: tokenUsage(usage) });
  }

  /** Keeps what an unfinished step had said and done, since its tools may have changed things. */
  interrupt(): void {
    if (this.#calls.length > 0) for (const { toolCallId } of this.approvals.splice(0)) this.#results.delete(toolCallId);
    const content = [...(this.#text.trim() ? [{ type: 'text', text: this.#text } as const] : []), ...this.#calls];
    this.#close(content.length > 0 ? [{ role: 'assistant', content }] : [], this.#calls);
  }

  #asKept(message: ModelMessage, note: string | undefined): ModelMessage[] {
    if (message.role !== 'tool') return withoutBlankText(message);
    if (this.approvals.length === 0) return [note ? { ...message, content: withNote(message.content, note) } : message];
    const waiting = new Set(this.approvals.map(({ toolCallId }) => toolCallId));
    const content = message.content.filter((part) => part.type !== 'tool-result' || !waiting.has(part.toolCallId));
    return content.length > 0 ? [{ ...message, content }] : [];
  }

  #close(messages: ModelMessage[], unanswered: Omit<ToolCallPart, 'type'>[]): void {
    const results = unanswered.map(({ toolCallId, toolName }): ToolResultPart => {
      const output = toAiSdkOutput(this.#results.get(toolCallId) ?? INTERRUPTED);
      return { type: 'tool-result', toolCallId, toolName, output };
    });
    this.#history.push(...messages, ...(results.length > 0 ? [{ role: 'tool', content: results } as const] : []));
    this.#text = '';
    this.#calls = [];
    this.#results.clear();
  }
}

export function tokenUsage({ inputTokens = 0, outputTokens = 0, inputTokenDetails }: LanguageModelUsage): TokenUsage {
  const cachedInputTokens = inputTokenDetails.cacheReadTokens ?? 0;
  return { inputTokens, outputTokens, totalTokens: inputTokens + outputTokens, cachedInputTokens };
}

function wholeRead({ details = {} }: ToolResult): string[] {
  const { path, firstLine, truncated } = details;
  return typeof path === 'string' && firstLine === 1 && truncated === false ? [path] : [];
}

/** Anthropic's API refuses a history with a text of only white space, which would end the conversation for good. */
function withoutBlankText(message: ModelMessage): ModelMessage[] {
  if (message.role !== 'assistant' || typeof message.content === 'string') return [message];
  const content = message.content.filter((part) => part.type !== 'text' || part.text.trim());
  return content.length > 0 ? [{ ...message, content }] : [];
}

/** Skillbelt's tools return a `ToolResult`, and the host's AI SDK tools may return anything. */
export function asResult(output: unknown): ToolResult {
  const { content, isError, details, media } = Object(output) as Partial<ToolResult>;
  if (typeof content === 'string' && typeof isError === 'boolean')
    return { content, isError, details, ...(media && { media }) };
  return { content: typeof output === 'string' ? output : (JSON.stringify(output) ?? ''), isError: false };
}

export function failure(error: unknown): ToolResult {
  return toolError(errorMessage(error), error instanceof SkillbeltError ? { code: error.code } : undefined);
}
