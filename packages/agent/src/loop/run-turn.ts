import { SkillbeltError } from '@skillbelt/policy';
import type { ConversationMemory } from '../config/agent-options.ts';
import type { AgentEvent, EventListener, TokenUsage } from '../config/events.ts';
import type { ChatModel } from '../config/model-options.ts';
import { DEFAULT_TOOL_NAME } from '../config/toolbox-options.ts';
import type { Conversation, HostSkill } from '../conversation/conversation.ts';
import { skillsIn, userMessage } from './history.ts';
import type { LoopResult } from './loop-result.ts';

/** What one turn may be given. */
export interface ChatOptions {
  /** The conversation to continue. Without it or `defaultConversationId`, the turn stands alone and is not kept. */
  conversationId?: string;
  /** Whose turn it is. With `memories`, a turn that has a `conversationId` needs it, and sees only this user's notes. */
  user?: string;
  /** Stops the turn and its processes. The call rejects with the signal's reason, and the history stays usable. */
  signal?: AbortSignal;
  /** Skills that the host activates for this turn. */
  skills?: readonly HostSkill[];
  /** What it throws stops the turn. */
  onEvent?: EventListener;
}

/** What one turn gives. */
export interface ChatResult extends LoopResult {
  /** Of all model calls, subagents' too. */
  usage: TokenUsage;
  /** The skills that the turn activated. */
  skills: string[];
}

interface Turn extends ChatOptions {
  message: string;
  conversationId: string;
  streaming: boolean;
  model: ChatModel;
  system: string | undefined;
  memory: ConversationMemory;
}

/** Loads the history, runs the loop, and stores whatever happened. */
export async function runTurn(conversation: Conversation, turn: Turn): Promise<ChatResult> {
  const { message, conversationId, memory, model, streaming } = turn;
  if (typeof message !== 'string' || !message.trim())
    throw new SkillbeltError('invalid-message', 'The message is empty.');
  turn.signal?.throwIfAborted();
  const { runLoop } = await import('./run-loop.ts');
  const history = [...((await memory.get(conversationId)) ?? [])];
  const totals = { usage: { inputTokens: 0, outputTokens: 0, totalTokens: 0, cachedInputTokens: 0 }, skills: [] };

  // The AI SDK would swallow a listener's error.
  const failed = new AbortController();
  const signal = turn.onEvent ? AbortSignal.any([failed.signal, turn.signal ?? []].flat()) : turn.signal;
  const onEvent: EventListener = (event) => {
    count(event, totals);
    try {
      turn.onEvent?.(event);
    } catch (error) {
      failed.abort(error);
    }
  };

  conversation.driver = { streaming, onEvent };
  conversation.inContext = skillsIn(history, conversation.shared.options.toolName ?? DEFAULT_TOOL_NAME);
  // Recorded first, since a skill that the user starts in a subagent may do work and then fail.
  const last = history.push(userMessage(message)) - 1;
  try {
    history[last] = userMessage(message, await conversation.beginTurn(message, { signal, skills: turn.skills }));
    const system = conversation.shared.systemPrompt(turn.system);
    return { ...(await runLoop({ conversation, model, system, history, signal })), ...totals };
  } finally {
    conversation.driver = {};
    conversation.forgetSkills();
    await memory.set(conversationId, history);
  }
}

function count(event: AgentEvent, { usage, skills }: Pick<ChatResult, 'usage' | 'skills'>): void {
  if (event.type === 'skill' && !skills.includes(event.name)) skills.push(event.name);
  if (event.type !== 'step') return;
  for (const key of Object.keys(usage) as (keyof TokenUsage)[]) usage[key] += event.usage[key];
}
