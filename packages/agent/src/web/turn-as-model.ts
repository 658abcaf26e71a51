import { randomUUID } from 'node:crypto';
import type { LanguageModel } from 'ai';
import type { ChatResult } from '../loop/chat-options.ts';
import type { StreamEvent } from '../loop/stream-turn.ts';

type Model = Extract<LanguageModel, { specificationVersion: 'v4' }>;
type Part = Awaited<ReturnType<Model['doStream']>>['stream'] extends ReadableStream<infer Each> ? Each : never;
type Reply = Awaited<ReturnType<Model['doGenerate']>>;

/** The part that says that a skill is now active, in a model's stream and in a UI message alike. */
export function activeSkillPart(name: string): Extract<Part, { type: 'custom' }> {
  return { type: 'custom', kind: 'skillbelt.skill', providerMetadata: { skillbelt: { name } } };
}

/**
 * A whole turn as one call of a model that runs its own tools. The AI SDK then makes its results and streams from that,
 * and none of it is written again here.
 */
export function turnAsModel(turn: (signal: AbortSignal | undefined) => AsyncIterable<StreamEvent>): Model {
  return {
    specificationVersion: 'v4',
    provider: 'skillbelt',
    modelId: 'agent',
    supportedUrls: {},
    doStream: async ({ abortSignal }) => ({ stream: ReadableStream.from(partsOf(turn(abortSignal))) as never }),
    doGenerate: async ({ abortSignal }) => replyOf(await Array.fromAsync(partsOf(turn(abortSignal)))),
  };
}

async function* partsOf(events: AsyncIterable<StreamEvent>): AsyncGenerator<Part> {
  let textId: string | undefined;
  try {
    for await (const event of events) {
      // The page hears of a subagent through the call that started it.
      if ('subagent' in event && event.subagent) continue;
      if (event.type === 'text') {
        if (!textId) {
          textId = randomUUID();
          yield { type: 'text-start', id: textId };
        }
        yield { type: 'text-delta', id: textId, delta: event.text };
        continue;
      }
      if (textId) yield { type: 'text-end', id: textId };
      textId = undefined;
      // The SDK itself reports a call of an earlier turn that the user has now refused.
      if (event.type === 'tool-result' && event.details?.refused) continue;
      yield* eventParts(event);
    }
  } catch (error) {
    yield { type: 'error', error };
  }
}

/** A result's `details` are for the host, and never reach the browser. */
function eventParts(event: StreamEvent): Part[] {
  if (event.type === 'finish') return finishParts(event);
  if (event.type === 'skill') return [activeSkillPart(event.name)];
  if (event.type !== 'tool-call' && event.type !== 'tool-result') return [];
  const call = { toolCallId: event.id, toolName: event.name, dynamic: true };
  return event.type === 'tool-call'
    ? [{ type: 'tool-call', ...call, input: JSON.stringify(event.input ?? {}), providerExecuted: true }]
    : [{ type: 'tool-result', ...call, result: event.content, isError: event.isError }];
}

function finishParts({ finishReason, usage, approvals = [], steps }: ChatResult): Part[] {
  const { inputTokens, outputTokens, cachedInputTokens } = usage;
  // A turn that made no step has only repeated the requests that an earlier one made.
  const requests = steps > 0 ? approvals : [];
  const unified =
    finishReason === 'step-limit' ? 'other' : finishReason === 'approval-pending' ? 'tool-calls' : finishReason;
  return [
    ...requests.map(({ id, toolCallId }): Part => ({ type: 'tool-approval-request', approvalId: id, toolCallId })),
    {
      type: 'finish',
      finishReason: { unified, raw: finishReason },
      usage: {
        inputTokens: {
          total: inputTokens,
          noCache: inputTokens - cachedInputTokens,
          cacheRead: cachedInputTokens,
          cacheWrite: undefined,
        },
        outputTokens: { total: outputTokens, text: undefined, reasoning: undefined },
      },
    },
  ];
}

function replyOf(parts: Part[]): Reply {
  const content: Reply['content'] = [];
  let text = '';
  for (const part of parts) {
    if (part.type === 'error') throw part.error;
    if (part.type === 'finish') return { ...part, content, warnings: [] };
    if (part.type === 'text-start') text = '';
    else if (part.type === 'text-delta') text += part.delta;
    else content.push(part.type === 'text-end' ? { type: 'text', text } : (part as Reply['content'][number]));
  }
  throw new Error('The turn ended without a result.');
}
