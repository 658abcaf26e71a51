import type { HeldConversation } from '../config/conversation-store.ts';
import type { AgentEvent, EventListener, TokenUsage } from '../config/events.ts';
import type { ChatModel } from '../config/model-options.ts';
import type { Conversation } from '../conversation/conversation.ts';
import type { ChatMessage } from './chat-message.ts';
import type { ChatOptions, ChatResult } from './chat-options.ts';
import { runLoop } from './run-loop.ts';
import { StoredTurn } from './stored-turn.ts';

/** All that one turn is given. */
export interface Turn extends ChatOptions {
  message: ChatMessage;
  streaming: boolean;
  /** Whether the conversation is kept, so that a later turn can answer an approval. */
  isKept: boolean;
  model: ChatModel;
  system: string | undefined;
}

/** Goes on from the stored conversation, runs the loop, and stores whatever happened. */
export async function runTurn(conversation: Conversation, held: HeldConversation, turn: Turn): Promise<ChatResult> {
  const { message, model, streaming } = turn;
  turn.signal?.throwIfAborted();
  const totals = { usage: { inputTokens: 0, outputTokens: 0, totalTokens: 0, cachedInputTokens: 0 }, skills: [] };

  // The AI SDK would swallow a listener's error.
  const failed = turn.onEvent && new AbortController();
  const signals = [failed?.signal, turn.signal, held.signal].filter((each) => each !== undefined);
  const signal = signals.length > 1 ? AbortSignal.any(signals) : signals[0];
  const onEvent: EventListener = (event) => {
    count(event, totals);
    try {
      turn.onEvent?.(event);
    } catch (error) {
      failed?.abort(error);
    }
  };

  conversation.driver = { streaming, onEvent };
  conversation.gate.canWait = turn.isKept;
  const stored = new StoredTurn(conversation, held);
  try {
    if (typeof message === 'string' || Array.isArray(message)) await stored.begin(message, { ...turn, signal });
    else await stored.resume(message.approvals, signal);
    if (stored.approvals.length > 0)
      return { text: '', finishReason: 'approval-pending', steps: 0, approvals: stored.approvals, ...totals };

    const system = conversation.shared.systemPrompt(turn.system);
    const result = await runLoop({
      conversation,
      model,
      system,
      signal,
      transcript: stored,
      save: () => stored.save(),
    });
    stored.pause(result.approvals ?? []);
    return { ...result, ...totals };
  } catch (error) {
    stored.dropUnreachableFiles(error);
    throw error;
  } finally {
    conversation.driver = {};
    conversation.inContext.clear();
    await stored.finish();
  }
}

function count(event: AgentEvent, { usage, skills }: Pick<ChatResult, 'usage' | 'skills'>): void {
  if (event.type === 'skill' && !skills.includes(event.name)) skills.push(event.name);
  if (!('usage' in event)) return;
  for (const key of Object.keys(usage) as (keyof TokenUsage)[]) usage[key] += event.usage[key];
}
