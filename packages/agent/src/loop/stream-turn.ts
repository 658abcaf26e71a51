import { PassThrough } from 'node:stream';
import type { AgentEvent } from '../config/events.ts';
import type { ChatOptions, ChatResult } from './chat-options.ts';

/** A turn's events, and at last its result. */
export type StreamEvent = AgentEvent | ({ type: 'finish' } & ChatResult);

/** The events of `run` as they happen. A reader who leaves the loop stops the turn. */
export async function* streamTurn(
  run: (options: ChatOptions) => Promise<ChatResult>,
  options: ChatOptions,
): AsyncGenerator<StreamEvent> {
  const left = new AbortController();
  const events = new PassThrough({ objectMode: true });
  const result = run({
    ...options,
    signal: options.signal ? AbortSignal.any([options.signal, left.signal]) : left.signal,
    onEvent(event) {
      options.onEvent?.(event);
      if (events.writable) events.write(event);
    },
  });
  const ended = Promise.allSettled([result]).then(() => events.end());
  try {
    yield* events;
    yield { type: 'finish', ...(await result) };
  } finally {
    left.abort();
    await ended;
  }
}
