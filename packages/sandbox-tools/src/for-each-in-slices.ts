import { setImmediate } from 'node:timers/promises';

/** Milliseconds of work between turns of the event loop. */
const SLICE = 8;

/** Visits each item, also those added meanwhile, and lets the event loop run in between. */
export async function forEachInSlices<Item>(
  items: Iterable<Item>,
  visit: (item: Item) => void,
  signal?: AbortSignal,
): Promise<void> {
  let pauseAt = performance.now() + SLICE;
  for (const item of items) {
    visit(item);
    if (performance.now() < pauseAt) continue;
    await setImmediate();
    signal?.throwIfAborted();
    pauseAt = performance.now() + SLICE;
  }
}
