// A holder is an idle process that keeps two namespaces alive. Each command enters them before its own sandbox starts.
// The network namespace gives the commands of a conversation a shared loopback. The mount namespace has the machine's
// programs mounted already, which is most of the work of setting up a sandbox. Neither keeps any state once the commands
// have ended, so the holder then goes back to a pool.
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Socket } from 'node:net';
import { text } from 'node:stream/consumers';
import { CACHE_MS, systemProgram } from '../host-programs.ts';
import { noSandbox } from '../no-sandbox.ts';
import type { SandboxRequest } from '../sandbox.ts';
import { Descriptors } from './descriptors.ts';
import type { Bubblewrap } from './installation.ts';
import { PREPARED, programOptions } from './program-mounts.ts';

const MAX_IDLE = 4;
/** Long enough for a short command to have the processor to itself. */
const REFILL_MS = 25;

/** A holder, for as long as one sandbox needs it. */
export interface Lease extends Disposable {
  pid: number;
  /** Whether it has mounted exactly the programs that this sandbox needs, and recently enough. */
  hasPrograms: boolean;
}

interface Holder {
  pid: number;
  /** Identifies the programs that it has mounted, and when it did. */
  key: string;
  /** The holder's input. It exits when this closes, which also happens when the host dies. */
  input: Socket;
  expiry?: NodeJS.Timeout;
}

const idle = new Set<Holder>();
let leased = 0;

/** The holder of one conversation, which it has while any of its commands runs. */
export class ConversationHolder implements AsyncDisposable {
  hasEnded = false;
  /** Stops the sandbox that waits for the conversation's next command. */
  onEnd: (() => Promise<void>) | undefined;
  #holder: Promise<Holder> | undefined;
  #users = 0;

  async lease(installation: Bubblewrap, request: SandboxRequest): Promise<Lease> {
    const { workspace, programs, aliases } = request;
    const key = JSON.stringify([workspace, programs, [...aliases], Math.floor(Date.now() / CACHE_MS)]);
    this.#users++;
    if (!this.#holder) {
      this.#holder = takeIdle(key) ?? start(installation, request, key);
      // Where conversations overlap, the next one should not have to wait for a holder either.
      if (leased++ > 0) setTimeout(() => void startIdle(installation, request, key), REFILL_MS).unref();
    }
    const holder = await this.#holder.catch((error: unknown) => {
      this.#leave();
      throw error;
    });
    return { pid: holder.pid, hasPrograms: holder.key === key, [Symbol.dispose]: () => this.#leave(holder) };
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.hasEnded = true;
    await this.onEnd?.();
  }

  #leave(holder?: Holder): void {
    if (--this.#users > 0) return;
    this.#holder = undefined;
    leased--;
    if (holder) putIdle(holder);
  }
}

function putIdle(holder: Holder): void {
  for (const oldest of idle.values().take(Math.max(0, idle.size + 1 - MAX_IDLE))) end(oldest);
  holder.expiry = setTimeout(end, CACHE_MS, holder).unref();
  idle.add(holder);
}

async function startIdle(installation: Bubblewrap, request: SandboxRequest, key: string): Promise<void> {
  if (idle.values().some((holder) => holder.key === key)) return;
  // Whatever keeps it from starting will be reported by the command that needs one.
  await start(installation, request, key).then(putIdle, () => undefined);
}

function takeIdle(key: string): Promise<Holder> | undefined {
  const holder = idle.values().find((each) => each.key === key && !each.input.destroyed);
  if (!holder) return undefined;
  idle.delete(holder);
  clearTimeout(holder.expiry);
  return Promise.resolve(holder);
}

function end(holder: Holder): void {
  idle.delete(holder);
  clearTimeout(holder.expiry);
  holder.input.destroy();
}

async function start({ program }: Bubblewrap, request: SandboxRequest, key: string): Promise<Holder> {
  const descriptors = new Descriptors();
  const options = ['--unshare-user', '--unshare-net', '--dev-bind', '/', '/', '--tmpfs', PREPARED];
  const command = [...programOptions(request, descriptors, PREPARED), systemProgram('sh', []), '-c', 'echo $$; read _'];
  let child: ChildProcess;
  try {
    child = spawn(program, [...options, ...command], {
      cwd: '/',
      env: {},
      detached: true,
      stdio: ['pipe', 'pipe', 'pipe', ...descriptors.open()],
    });
    descriptors.connect(child);
  } finally {
    descriptors.close();
  }
  const [input, output, errors] = [child.stdin, child.stdout, child.stderr] as [Socket, Socket, Socket];
  const ended = once(child, 'close');
  const errorText = text(errors).catch(() => '');
  const [line] = await Promise.race([once(output, 'data'), ended.then(() => [])]);
  if (!line) throw noSandbox(`bubblewrap failed (${(await errorText).trim()})`);
  for (const stream of child.stdio.slice(1)) stream?.destroy();
  child.unref();
  return { pid: Number(String(line)), key, input: input.unref() };
}
