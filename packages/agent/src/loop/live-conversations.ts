import { untilAborted } from '@skillbelt/sandbox-tools/internal';
import type { SharedState } from '../catalog/shared-state.ts';
import type { Conversation } from '../conversation/conversation.ts';
import { openConversation } from './open-conversation.ts';

/** Past this many, the longest-idle conversations lose their todos and read history. Their messages stay in memory. */
const MAX_LIVE = 2_000;

interface Entry {
  conversation: Conversation;
  /** The end of the last job in line. */
  queue: Promise<unknown>;
  jobs: number;
}

/** The conversations of one agent that hold state, by id. */
export class LiveConversations {
  readonly #shared: SharedState;
  readonly #entries = new Map<string, Entry>();

  constructor(shared: SharedState) {
    this.#shared = shared;
  }

  peek(id: string): Conversation | undefined {
    return this.#entries.get(id)?.conversation;
  }

  /** Runs `job` after the conversation's earlier jobs, so that two turns never interleave. `signal` ends the wait. */
  run<Result>(id: string, job: (conversation: Conversation) => Promise<Result>, signal?: AbortSignal): Promise<Result> {
    const entry = this.#entries.get(id) ?? {
      conversation: openConversation(this.#shared),
      queue: Promise.resolve(),
      jobs: 0,
    };
    entry.jobs++;
    // A Map keeps the order of insertion, which makes the longest idle come first.
    this.#entries.delete(id);
    this.#entries.set(id, entry);
    this.#evict();
    const result = untilAborted(entry.queue, signal)
      .then(() => job(entry.conversation))
      .finally(() => entry.jobs--);
    entry.queue = Promise.allSettled([entry.queue, result]).then(() => undefined);
    return result;
  }

  /** Forgets the conversation's state once its earlier jobs and `cleanUp` are done. */
  async end(id: string, cleanUp: () => unknown): Promise<void> {
    await this.run(id, async () => {
      await cleanUp();
      const entry = this.#entries.get(id);
      if (entry && entry.jobs > 1) entry.conversation = openConversation(this.#shared);
      else this.#entries.delete(id);
    });
  }

  #evict(): void {
    for (const [id, { jobs }] of this.#entries) {
      if (this.#entries.size <= MAX_LIVE) return;
      if (jobs === 0) this.#entries.delete(id);
    }
  }
}
