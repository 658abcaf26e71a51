// The commands of one conversation share a loopback. An idle process holds the network namespace, and each command
// enters it. A namespace in which nothing runs keeps no state, so it goes back to a pool between commands.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Socket } from 'node:net';
import { text } from 'node:stream/consumers';
import { systemProgram } from '../host-programs.ts';
import { noSandbox } from '../no-sandbox.ts';
import type { Bubblewrap } from './installation.ts';

const MAX_IDLE = 2;

interface Holder {
  pid: number;
  /** The process ends when this closes, as it does when the host ends. */
  input: Socket;
}

const idle: Holder[] = [];

/** One conversation's loopback, which exists while any of its commands runs. */
export class Loopback {
  #holder: Promise<Holder> | undefined;
  #users = 0;

  /** The id of a process in the namespace, which stays until the result is disposed. */
  async join(installation: Bubblewrap): Promise<Disposable & { pid: number }> {
    this.#users++;
    this.#holder ??= takeHolder(installation);
    const holder = await this.#holder.catch((error: unknown) => {
      this.#leave();
      throw error;
    });
    return { pid: holder.pid, [Symbol.dispose]: () => this.#leave(holder) };
  }

  #leave(holder?: Holder): void {
    if (--this.#users > 0) return;
    this.#holder = undefined;
    if (holder && idle.length < MAX_IDLE) idle.push(holder);
    else holder?.input.destroy();
  }
}

async function takeHolder({ program }: Bubblewrap): Promise<Holder> {
  for (let holder = idle.pop(); holder; holder = idle.pop()) if (!holder.input.destroyed) return holder;
  const options = ['--unshare-user', '--unshare-net', '--dev-bind', '/', '/'];
  const command = [systemProgram('sh', []), '-c', 'echo $$; read _'];
  const child = spawn(program, [...options, ...command], { cwd: '/', env: {}, detached: true });
  const ended = once(child, 'close');
  const errors = text(child.stderr).catch(() => '');
  const [line] = await Promise.race([once(child.stdout, 'data'), ended.then(() => [])]);
  if (!line) throw noSandbox(`bubblewrap cannot make a private loopback (${(await errors).trim()})`);
  for (const stream of [child.stdout, child.stderr]) stream.destroy();
  child.unref();
  return { pid: Number(String(line)), input: (child.stdin as Socket).unref() };
}
