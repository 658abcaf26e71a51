import { SkillbeltError } from '@skillbelt/policy';
import { untilAborted } from '@skillbelt/sandbox-tools/internal';
import type { SharedState } from '../catalog/shared-state.ts';
import type { Conversation } from '../conversation/conversation.ts';
import { openConversation } from './open-conversation.ts';

/** Past this many, the longest-idle conversations lose their todos, read history and scratch area. Their messages stay in memory. */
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
  run<Result>(
    id: string,
    job: (conversation: Conversation) => Promise<Result>,
    { user, signal }: { user?: string | undefined; signal?: AbortSignal | undefined } = {},
  ): Promise<Result> {
    const entry = this.#entries.get(id) ?? {
      conversation: openConversation(this.#shared, { user }),
      queue: Promise.resolve(),
      jobs: 0,
    };
    entry.jobs++;
    // A Map keeps the order of insertion, which makes the longest idle come first.
    this.#entries.delete(id);
    this.#entries.set(id, entry);
    this.#evict();
    const result = untilAborted(entry.queue, signal)
      .then(() => job(this.#claim(entry, id, user)))
      .finally(() => entry.jobs--);
    entry.queue = Promise.allSettled([entry.queue, result]).then(() => undefined);
    return result;
  }

  /** Forgets the conversation's state once its earlier jobs and `cleanUp` are done. */
  async end(id: string, cleanUp: () => unknown): Promise<void> {
    await this.run(id, async (conversation) => {
      await conversation[Symbol.asyncDispose]();
      await cleanUp();
      const entry = this.#entries.get(id);
      if (entry && entry.jobs > 1) entry.conversation = openConversation(this.#shared);
      else this.#entries.delete(id);
    });
  }

  /** Stops every conversation's commands, and forgets their state. */
  async endAll(): Promise<void> {
    const entries = [...this.#entries.values()];
    this.#entries.clear();
    await Promise.all(entries.map(({ conversation }) => conversation[Symbol.asyncDispose]()));
  }

  /** The entry's conversation, unless it is another user's. One that nobody has named becomes this user's. */
  #claim(entry: Entry, id: string, user: string | undefined): Conversation {
    const owner = entry.conversation.user;
    if (user === undefined || user === owner) return entry.conversation;
    if (owner !== undefined) {
      throw new SkillbeltError(
        'user-mismatch',
        `The conversation "${id}" is another user's. Give each user their own ids.`,
      );
    }
    release(entry.conversation);
    entry.conversation = openConversation(this.#shared, { user });
    return entry.conversation;
  }

  #evict(): void {
    for (const [id, { jobs, conversation }] of this.#entries) {
      if (this.#entries.size <= MAX_LIVE) return;
      if (jobs === 0 && this.#entries.delete(id)) release(conversation);
    }
  }
}

/** Ends a conversation that nobody waits for. What cannot be removed now goes when the host ends. */
function release(conversation: Conversation): void {
  void Promise.allSettled([conversation[Symbol.asyncDispose]()]);
}
