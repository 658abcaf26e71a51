import { type ChildProcess, fork } from 'node:child_process';
import { join } from 'node:path';
import type { PoolConfig } from 'pg';

/** A user's message. No two turns have the same `text`. */
export interface Turn {
  conversationId: string;
  text: string;
}

/** What a server says after each step of a turn, and once more when the turn has ended. */
export interface Progress {
  text: string;
  isLast: boolean;
}

/** How far a turn came. */
export interface Outcome extends Turn {
  steps: number;
  hasEnded: boolean;
}

/** A server in a process of its own. Disposing of it kills the process. */
export class Server implements Disposable {
  readonly #child: ChildProcess;
  readonly #open = new Map<string, { outcome: Outcome; resolve(outcome: Outcome): void }>();

  constructor(connection: PoolConfig, workspace: string) {
    this.#child = fork(join(import.meta.dirname, 'server-process.ts'), [JSON.stringify({ connection, workspace })]);
    this.#child.on('message', ({ text, isLast }: Progress) => {
      const turn = this.#open.get(text);
      if (!turn) return;
      if (isLast) turn.resolve({ ...turn.outcome, hasEnded: true });
      else turn.outcome.steps++;
    });
    this.#child.on('close', () => {
      for (const { outcome, resolve } of this.#open.values()) resolve(outcome);
    });
  }

  get isAlive(): boolean {
    return !this.#child.killed;
  }

  /** Resolves when the turn ends, or when the process dies. */
  take(turn: Turn): Promise<Outcome> {
    this.#child.send(turn);
    return new Promise((resolve) =>
      this.#open.set(turn.text, { outcome: { ...turn, steps: 0, hasEnded: false }, resolve }),
    );
  }

  [Symbol.dispose](): void {
    this.#child.kill('SIGKILL');
  }
}
