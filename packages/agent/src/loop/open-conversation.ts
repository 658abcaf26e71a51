import type { SharedState } from '../catalog/shared-state.ts';
import { Conversation, type Opening } from '../conversation/conversation.ts';
import { runSubagent } from './run-subagent.ts';

/** A new conversation, whose subagents run on the loop. */
export function openConversation(shared: SharedState, opening: Opening = {}): Conversation {
  return new Conversation(shared, runSubagent, opening);
}
