import type { ModelMessage } from 'ai';
import type { ConversationMemory } from '../config/agent-options.ts';
import type { ConversationState, ConversationStore, StoredConversation } from '../config/conversation-store.ts';
import { FORMAT_VERSION, requireKnownVersion } from './format-version.ts';

interface Attachment {
  version: number;
  /** How many messages the history had. */
  length: number;
  state: ConversationState;
}

/**
 * A store on a memory, which holds only messages. The state travels in the last message's `providerOptions.skillbelt`.
 * A memory has no lock, so turns are kept in order only within one agent.
 */
export function memoryStore(memory: ConversationMemory): ConversationStore {
  const read = async (id: string): Promise<StoredConversation> => detachState((await memory.get(id)) ?? []);
  return {
    read,
    hold: async (id) => ({
      ...(await read(id)),
      async save(messages, state) {
        await memory.set(id, attachState(messages, state));
      },
      async delete() {
        await memory.delete(id);
      },
      [Symbol.asyncDispose]: () => Promise.resolve(),
    }),
  };
}

function attachState(messages: readonly ModelMessage[], state: ConversationState): ModelMessage[] {
  const last = messages.at(-1);
  if (!last || Object.values(state).every((value) => value === undefined)) return [...messages];
  const attachment: Attachment = { version: FORMAT_VERSION, length: messages.length, state };
  return messages.with(-1, { ...last, providerOptions: { ...last.providerOptions, skillbelt: Object(attachment) } });
}

function detachState(stored: readonly ModelMessage[]): StoredConversation {
  const index = stored.findLastIndex(({ providerOptions }) => providerOptions?.skillbelt);
  const carrier = stored[index];
  if (!carrier) return { messages: [...stored], state: {} };
  const { providerOptions: { skillbelt, ...others } = {}, ...bare } = carrier;
  const { version, length, state }: Attachment = Object(skillbelt);
  requireKnownVersion(version, 'The conversation memory');
  const messages = stored.with(index, Object.keys(others).length > 0 ? { ...bare, providerOptions: others } : bare);
  // A host that has removed messages from its memory has moved the positions that the marks name, and may have
  // removed what the model had read.
  return { messages, state: index + 1 === length ? state : { ...state, context: undefined, readHistory: undefined } };
}
