import type { ModelMessage } from 'ai';
import { remembered } from '../remembered.ts';

const MAX_RUNS_BY_TEXT = 64;

/**
 * Makes a function that returns one object for all the tool calls of one `generateText` or `streamText`. The SDK has no
 * id for that, so a run is known by the user's message that it answers.
 */
export function runFinder(): (messages: ModelMessage[], toolCallId: string) => object {
  const byObject = new WeakMap<object, object>();
  const byText = new Map<string, object>();
  return (messages, toolCallId) => {
    const start = messages.findLastIndex(({ role }) => role === 'user');
    const request = messages[start] ?? messages[0] ?? messages;
    const earlierId = firstCallId(messages.slice(start + 1));
    // A `prepareStep` may copy the messages, and then only their text and the ids of earlier calls stay the same.
    const key = `${earlierId ?? toolCallId} ${textOf(messages[start])}`;
    if (earlierId !== undefined) {
      return byObject.getOrInsertComputed(request, () => remembered(byText, key, () => ({}), MAX_RUNS_BY_TEXT));
    }
    // A first step starts a new run even for a message that was sent before. Its calls share one array of messages.
    const run = byObject.getOrInsertComputed(messages, () => ({}));
    byObject.set(request, run);
    byText.delete(key);
    return remembered(byText, key, () => run, MAX_RUNS_BY_TEXT);
  };
}

function firstCallId(messages: ModelMessage[]): string | undefined {
  for (const { role, content } of messages) {
    if (role !== 'assistant' || typeof content === 'string') continue;
    for (const part of content) if (part.type === 'tool-call') return part.toolCallId;
  }
  return undefined;
}

function textOf(message: ModelMessage | undefined): string {
  const { content = '' } = message ?? {};
  return typeof content === 'string'
    ? content
    : content.map((part) => (part.type === 'text' ? part.text : '')).join('');
}
