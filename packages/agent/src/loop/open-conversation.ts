import type { SharedState } from '../catalog/shared-state.ts';
import { Conversation, type Driver } from '../conversation/conversation.ts';
import { runSubagent } from './run-subagent.ts';

/** A new conversation, whose subagents run on the loop. */
export function openConversation(shared: SharedState, driver?: Driver): Conversation {
  return new Conversation(shared, runSubagent, driver);
}
