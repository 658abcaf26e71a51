import type { AssistantModelMessage, ModelMessage } from 'ai';

const NO_REQUEST: ModelMessage = { role: 'user', content: '(The conversation begins.)' };
const NO_REPLY: ModelMessage = { role: 'assistant', content: '(The turn ended before I replied.)' };

type AssistantPart = Exclude<AssistantModelMessage['content'], string>[number];

type Repaired = { message: ModelMessage; callsTools: boolean };

const repaired = new WeakMap<ModelMessage, Repaired | undefined>();

/**
 * The messages as every server takes them. All text is well-formed, and requests and replies alternate as Mistral's
 * templates count them: a step that calls tools is no reply. A repair depends only on earlier messages, so the start of
 * the prompt stays the same as the history grows.
 */
export function validHistory(messages: readonly ModelMessage[]): ModelMessage[] {
  const valid: ModelMessage[] = [];
  let awaitsReply = false;
  for (const original of messages) {
    const entry = repaired.getOrInsertComputed(original, repair);
    if (!entry) continue;
    const { message, callsTools } = entry;
    if (message.role === 'user') {
      if (awaitsReply) valid.push(NO_REPLY);
      awaitsReply = true;
    } else if (message.role === 'assistant') {
      if (!awaitsReply) valid.push(NO_REQUEST);
      awaitsReply = callsTools;
    }
    valid.push(message);
  }
  return valid;
}

/** Whether a message has thinking that its provider has signed, and takes back only after the very same prompt. */
export function hasSignedThinking(message: ModelMessage): boolean {
  return message.role === 'assistant' && partsOf(message).some(isSigned);
}

export function withoutSignedThinking(message: ModelMessage): ModelMessage {
  if (message.role !== 'assistant' || !hasSignedThinking(message)) return message;
  return { ...message, content: partsOf(message).filter((part) => !isSigned(part)) };
}

function isSigned(part: AssistantPart): boolean {
  if (part.type !== 'reasoning') return false;
  return Object.values(part.providerOptions ?? {}).some(({ signature, redactedData }) => signature ?? redactedData);
}

function partsOf({ content }: AssistantModelMessage): AssistantPart[] {
  return typeof content === 'string' ? [{ type: 'text', text: content }] : content;
}

/** A reply with nothing but thinking is empty to a server, and is left out. */
function repair(message: ModelMessage): Repaired | undefined {
  if (message.role !== 'assistant') return { message: wellFormed(message), callsTools: false };
  const parts = partsOf(message);
  if (parts.every(({ type }) => type === 'reasoning')) return undefined;
  const callsTools = parts.some((part) => part.type === 'tool-call' && !part.providerExecuted);
  return { message: wellFormed(message), callsTools };
}

/** `value` with no lone surrogate in any text. What needs no change stays the same object. */
function wellFormed<Value>(value: Value): Value {
  if (typeof value === 'string') return value.toWellFormed() as Value;
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return value;
  const before = Object.entries(value);
  const after = before.map(([key, item]) => [key.toWellFormed(), wellFormed(item)]);
  if (before.every(([key, item], index) => key === after[index]?.[0] && Object.is(item, after[index]?.[1])))
    return value;
  return (Array.isArray(value) ? after.map(([, item]) => item) : Object.fromEntries(after)) as Value;
}
