import type { EventListener, TokenUsage } from '../config/events.ts';
import type { HostSkill } from '../conversation/conversation.ts';
import type { LoopResult } from './loop-result.ts';

/** The options of one turn. */
export interface ChatOptions {
  /** The conversation to continue. Without it or `defaultConversationId`, the turn stands alone and is not kept. */
  conversationId?: string;
  /**
   * Whose turn it is. With `memories`, a turn that has a `conversationId` needs it, and sees only this user's notes.
   * None by default.
   */
  user?: string;
  /** Stops the turn and its processes. The call rejects with the signal's reason, and the history stays usable. */
  signal?: AbortSignal;
  /** Skills that the host activates for this turn. None by default. */
  skills?: readonly HostSkill[];
  /** Called for each event of the turn. If it throws, the turn stops. None by default. */
  onEvent?: EventListener;
}

/** The result of one turn. */
export interface ChatResult extends LoopResult {
  /** Of all model calls, subagents' and summaries' too. */
  usage: TokenUsage;
  /** The skills that the turn activated. */
  skills: string[];
}
