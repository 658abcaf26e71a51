import { Conversation } from '../toolbox/conversation.ts';
import type { Setup } from '../toolbox/setup.ts';

/** Past this many, the longest-idle conversations lose their todos and read history. Their messages stay in memory. */
const MAX_SESSIONS = 2_000;

interface Session {
  conversation: Conversation;
  /** The end of the last job in line. */
  queue: Promise<unknown>;
  jobs: number;
}

/** The live conversations of one agent, by id. */
export class Sessions {
  readonly #setup: Setup;
  readonly #sessions = new Map<string, Session>();

  constructor(setup: Setup) {
    this.#setup = setup;
  }

  peek(id: string): Conversation | undefined {
    return this.#sessions.get(id)?.conversation;
  }

  /** Runs `job` after the conversation's earlier jobs, so that two turns never interleave. */
  run<Result>(id: string, job: (conversation: Conversation) => Promise<Result>): Promise<Result> {
    const session = this.#sessions.get(id) ?? {
      conversation: new Conversation(this.#setup),
      queue: Promise.resolve(),
      jobs: 0,
    };
    session.jobs++;
    // A Map keeps the order of insertion, which makes the longest idle come first.
    this.#sessions.delete(id);
    this.#sessions.set(id, session);
    this.#evict();
    const result = session.queue.then(() => job(session.conversation)).finally(() => session.jobs--);
    session.queue = Promise.allSettled([result]).then(() => undefined);
    return result;
  }

  /** Forgets the conversation's state once its earlier jobs and `cleanUp` are done. */
  async end(id: string, cleanUp: () => unknown): Promise<void> {
    await this.run(id, async () => {
      await cleanUp();
      const session = this.#sessions.get(id);
      if (session && session.jobs > 1) session.conversation = new Conversation(this.#setup);
      else this.#sessions.delete(id);
    });
  }

  #evict(): void {
    for (const [id, { jobs }] of this.#sessions) {
      if (this.#sessions.size <= MAX_SESSIONS) return;
      if (jobs === 0) this.#sessions.delete(id);
    }
  }
}
