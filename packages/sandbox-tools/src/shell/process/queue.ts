import { untilAborted } from '../../until-aborted.ts';

/** Lets a number of jobs run at once, and the others wait in order. */
export class Queue {
  readonly #waiting = new Set<() => void>();
  #free: number;

  constructor(size: number) {
    this.#free = size;
  }

  /** Waits for a place, which is held until the result is disposed. */
  async enter(signal: AbortSignal | undefined): Promise<Disposable> {
    const place = { [Symbol.dispose]: () => this.#leave() };
    if (this.#free > 0) {
      this.#free--;
      return place;
    }
    const { promise, resolve } = Promise.withResolvers<void>();
    this.#waiting.add(resolve);
    try {
      await untilAborted(promise, signal);
      return place;
    } catch (error) {
      // The place may have come at the same moment as the abort.
      if (!this.#waiting.delete(resolve)) this.#leave();
      throw error;
    }
  }

  #leave(): void {
    const [next] = this.#waiting;
    if (next && this.#waiting.delete(next)) next();
    else this.#free++;
  }
}
