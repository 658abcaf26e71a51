import type { ModelMessage } from 'ai';
import type { PendingApproval } from './approval.ts';

/** How a history is shortened for the model. The positions are those of its messages, which never change. */
export interface ContextMarks {
  /** By the provider's own count. */
  tokensPerCharacter?: number;
  /** Tool results and attached files before this position are replaced with a note. */
  clearedBefore?: number;
  /** Tool results before this position are cut to this length. */
  shortened?: { before: number; characters: number };
  /** What stands in for the messages before this position: the first request, a summary, and the named skills. */
  summary?: { before: number; task: string; text: string; skills: string[] };
  /** Signed thinking is valid from this position on, for as long as the start of the prompt has this digest. */
  thinking?: { from: number; prefix: string };
}

/** What an active skill may call, as it declared when it was activated. */
export interface SkillRestriction {
  name: string;
  allowedTools?: string[];
  disallowedTools?: string[];
}

/** What another process needs, besides the messages, to go on with a conversation. It is plain JSON. */
export interface ConversationState {
  /** The user to whom the conversation belongs. */
  user?: string;
  /** The value that skills have been given for `${CLAUDE_SESSION_ID}`. */
  sessionId?: string;
  /** How the history is shortened for the model. */
  context?: ContextMarks;
  /** The calls that a turn waits for, and the skills that were active in it. */
  paused?: { approvals: PendingApproval[]; skills: SkillRestriction[] };
  /** The parts of each file that the model has seen. `null` is the end of the file. */
  readHistory?: [path: string, version: string, seen: [start: number, end: number | null][]][];
  /** Earlier states of the ignore files, which go on binding the conversation. `null` is a file that did not exist. */
  ruleFiles?: [path: string, text: string | null][][];
  /** Identifies the scratch area that the model has used. */
  scratch?: string;
}

/** A conversation as it is stored. */
export interface StoredConversation {
  /** The whole history, as AI SDK messages. */
  messages: ModelMessage[];
  /** Everything else that a process needs to continue the conversation. */
  state: ConversationState;
}

/** A conversation that no other process changes until this is disposed of. */
export interface HeldConversation extends StoredConversation, AsyncDisposable {
  /** Aborts if another process has taken the conversation over. */
  signal?: AbortSignal;
  /** Stores both at once. `messages` is the whole history, which only ever grows at its end. */
  save(messages: readonly ModelMessage[], state: ConversationState): Promise<void>;
  /** Removes the conversation from the store. */
  delete(): Promise<void>;
}

/** Where conversations are kept. An unknown id is a conversation with no messages. */
export interface ConversationStore {
  /** Returns a conversation as it was last saved, without waiting for a turn in progress. */
  read(id: string): Promise<StoredConversation>;
  /** Waits until no other process holds the conversation, or until `signal` aborts. */
  hold(id: string, signal?: AbortSignal): Promise<HeldConversation>;
}
