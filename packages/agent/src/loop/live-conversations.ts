import { untilAborted } from '@skillbelt/sandbox-tools/internal';
import type { SharedState } from '../catalog/shared-state.ts';
import type { ConversationStore, HeldConversation } from '../config/conversation-store.ts';
import type { Conversation } from '../conversation/conversation.ts';
import { requireOwner } from './conversation-state.ts';
import { openConversation } from './open-conversation.ts';

/** Past this many, the longest-idle conversations are released early. */
const MAX_LIVE = 2_000;
const DEFAULT_IDLE_TIMEOUT = 30 * 60_000;
/** A timer with a longer delay fires at once. */
const LONGEST_TIMER = 2 ** 31 - 1;

interface Entry {
  conversation?: Conversation | undefined;
  /** Settles when the last queued job has ended. */
  queue: Promise<unknown>;
  jobs: number;
  idle?: NodeJS.Timeout;
}

/** Who wants a conversation, and where it is kept. `signal` ends the wait for it. */
interface Claim {
  store: ConversationStore;
  user?: string | undefined;
  signal?: AbortSignal | undefined;
}

/** The conversations of one agent that hold tools, processes or a scratch area, by id. All else is in their store. */
export class LiveConversations {
  readonly #shared: SharedState;
  readonly #idleTimeout: number;
  readonly #entries = new Map<string, Entry>();

  constructor(shared: SharedState, idleTimeout: number = DEFAULT_IDLE_TIMEOUT) {
    this.#shared = shared;
    this.#idleTimeout = Math.min(idleTimeout, LONGEST_TIMER);
  }

  peek(id: string): Conversation | undefined {
    return this.#entries.get(id)?.conversation;
  }

  /** Runs `job` while it alone holds the conversation, so that two turns never interleave. */
  run<Result>(
    id: string,
    { store, user, signal }: Claim,
    job: (conversation: Conversation, held: HeldConversation) => Promise<Result>,
  ): Promise<Result> {
    return this.#inLine(id, signal, async (entry) => {
      await using held = await store.hold(id, signal);
      const { sessionId, scratch } = held.state;
      requireOwner(id, held.state, user);
      const live = entry.conversation;
      // If another process has had a turn since, the model no longer knows this one's scratch area.
      const isCurrent = live && live.user === user && live.scratchId === scratch && held.messages.length > 0;
      if (!isCurrent) await live?.[Symbol.asyncDispose]();
      entry.conversation = isCurrent ? live : openConversation(this.#shared, { user, sessionId });
      return await job(entry.conversation, held);
    });
  }

  /** Releases and deletes a conversation once its earlier jobs are done. With a `user`, it must be theirs. */
  end(id: string, { store, user }: Claim): Promise<void> {
    return this.#inLine(id, undefined, async (entry) => {
      await using held = await store.hold(id);
      if (user !== undefined) requireOwner(id, held.state, user);
      await entry.conversation?.[Symbol.asyncDispose]();
      entry.conversation = undefined;
      await held.delete();
    });
  }

  /** Stops every conversation's commands. What is stored stays. */
  async releaseAll(): Promise<void> {
    await Promise.all([...this.#entries].map(([id, entry]) => this.#release(id, entry)));
  }

  #inLine<Result>(
    id: string,
    signal: AbortSignal | undefined,
    job: (entry: Entry) => Promise<Result>,
  ): Promise<Result> {
    const entry = this.#entries.get(id) ?? { queue: Promise.resolve(), jobs: 0 };
    entry.jobs++;
    clearTimeout(entry.idle);
    // A Map keeps the order of insertion, which makes the longest idle come first.
    this.#entries.delete(id);
    this.#entries.set(id, entry);
    this.#evict();
    const result = untilAborted(entry.queue, signal)
      .then(() => job(entry))
      .finally(() => --entry.jobs === 0 && this.#rest(id, entry));
    entry.queue = Promise.allSettled([entry.queue, result]).then(() => undefined);
    return result;
  }

  #rest(id: string, entry: Entry): void {
    if (entry.conversation) entry.idle = setTimeout(() => this.#releaseUnseen(id, entry), this.#idleTimeout).unref();
    else this.#releaseUnseen(id, entry);
  }

  #evict(): void {
    for (const [id, entry] of this.#entries) {
      if (this.#entries.size <= MAX_LIVE) return;
      if (entry.jobs === 0) this.#releaseUnseen(id, entry);
    }
  }

  /** Nobody waits for this release. What cannot be removed now goes when the host ends. */
  #releaseUnseen(id: string, entry: Entry): void {
    void Promise.allSettled([this.#release(id, entry)]);
  }

  async #release(id: string, entry: Entry): Promise<void> {
    clearTimeout(entry.idle);
    if (this.#entries.get(id) === entry) this.#entries.delete(id);
    await entry.conversation?.[Symbol.asyncDispose]();
  }
}
