import { type ModelMessage, mapToolResults } from 'ai';
import { dataLength, isPicture } from './message-size.ts';

/** Anthropic takes 100 pictures and 32 MB in one request, and Gemini 20 MB. */
const MAX_PICTURES = 40;
const MAX_BASE64_CHARACTERS = 16_000_000;
const DROPPED = { type: 'text', text: '[An earlier picture was dropped. Read it again if you need it.]' } as const;

/**
 * The oldest pictures, without which the rest fit in one request. Half of the limit goes at a time, which keeps the
 * start of the prompt, and so its cache, for many steps.
 */
export function excessPictures(messages: readonly ModelMessage[]): Set<object> {
  const pictures: object[] = [];
  for (const message of messages) if (message.role !== 'assistant') addPictures(message, pictures);
  let excess = Math.ceil((pictures.reduce((sum, picture) => sum + shareOf(picture), 0) - 1) * 2) / 2;
  const dropped = new Set<object>();
  // The newest stays in any case.
  for (const picture of pictures.slice(0, -1)) {
    if (excess <= 0) break;
    excess -= shareOf(picture);
    dropped.add(picture);
  }
  return dropped;
}

/** The messages with a note in place of each of `pictures`. */
export function withoutPictures(messages: ModelMessage[], pictures: Set<object>): ModelMessage[] {
  if (pictures.size === 0) return messages;
  const replace = <Part extends object>(parts: Part[]): (Part | typeof DROPPED)[] =>
    parts.map((part) => (pictures.has(part) ? DROPPED : part));
  return mapToolResults(messages, ({ output }) =>
    output.type === 'content' ? { ...output, value: replace(output.value) } : undefined,
  ).map((message) =>
    message.role === 'user' && Array.isArray(message.content)
      ? { ...message, content: replace(message.content) }
      : message,
  );
}

/** It runs on every message at every step, so it makes no lists of its own. */
function addPictures({ content }: ModelMessage, pictures: object[]): void {
  if (typeof content === 'string') return;
  for (const part of content) {
    if (part.type !== 'tool-result') {
      if (isPicture(part)) pictures.push(part);
    } else if (part.output.type === 'content') pictures.push(...part.output.value.filter(isPicture));
  }
}

/** The part of a request's limits that a picture takes. */
function shareOf(picture: object): number {
  return Math.max(1 / MAX_PICTURES, dataLength(picture) / MAX_BASE64_CHARACTERS);
}
