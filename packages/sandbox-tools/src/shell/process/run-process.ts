import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Socket } from 'node:net';
import { constants } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { inTurn } from '../../in-turn.ts';
import { sendSignal } from '../host-identity.ts';
import type { SandboxedCommand } from '../sandbox.ts';
import { killWithHost } from './host-folder.ts';
import { openPipe } from './pipes.ts';

/** How long a command has to end by itself, before it is killed. */
const GRACE = 250;
const MAX_DELAY = 2 ** 31 - 1;
const IS_WINDOWS = process.platform === 'win32';

/** Where a command's output goes, and what stops it. */
export interface ProcessControl {
  onStdout(chunk: Buffer): void;
  /** Without it, both streams reach `onStdout`, in the order of writing. */
  onStderr?: ((chunk: Buffer) => void) | undefined;
  /** A descriptor to read from. By default there is no input. */
  stdin?: number | undefined;
  timeout?: number | undefined;
  signal?: AbortSignal | undefined;
  /** Makes it a background process, which does not keep the host alive, and is called once it has started. */
  onBackground?: (() => void) | undefined;
}

/** How a command ended. */
export interface ProcessEnd {
  /** 128 and the signal's number when a signal ended it, as shells report. */
  exitCode: number;
  killedBy?: 'timeout' | 'abort' | undefined;
  /** What the model must be told of the sandbox's part in it. */
  notes: string[];
}

/** A process to start. */
export interface Launch extends SandboxedCommand {
  cwd?: string;
  /** The kernel ends all its processes when the first one ends, so there is nothing to wait for. */
  hasOwnProcesses?: boolean;
}

/** Runs what `prepare` returns. When it ends, by itself or by force, so does all that it started. */
export async function runProcess(
  prepare: () => Launch | Promise<Launch>,
  control: ProcessControl,
): Promise<ProcessEnd> {
  const { onStdout, onStderr, stdin = 'ignore', signal } = control;
  const notes: string[] = [];
  await using stack = new AsyncDisposableStack();
  const listeners = IS_WINDOWS ? [] : [onStdout, onStderr ?? []].flat();
  const pipes = await Array.fromAsync(listeners, async (listener) => stack.use(await openPipe(listener)));
  const [out = 'pipe', err = out] = pipes.map(({ fd }) => fd);

  const launch = await prepare();
  stack.defer(async () => void notes.push(...((await launch.cleanUp?.()) ?? [])));
  // One start at a time, since each holds dozens of descriptors until its process has them.
  const { child, ended } = await inTurn('starting a process', async () => {
    signal?.throwIfAborted();
    const [program = '', ...args] = launch.command;
    const child = spawn(program, args, {
      cwd: launch.cwd,
      env: launch.env,
      stdio: [stdin, out, err, ...(launch.stdio ?? [])],
      // A session of its own gives the command one process group to kill, and no terminal to type into.
      detached: !IS_WINDOWS,
      windowsHide: true,
    });
    launch.onSpawn?.(child);
    return { child, ended: supervise(child, control, launch.hasOwnProcesses ? 0 : GRACE) };
  });
  child.stdout?.on('data', onStdout);
  child.stderr?.on('data', onStderr ?? onStdout);
  const end = await ended;
  for (const pipe of pipes) pipe.drain();
  return { ...end, notes };
}

/** Waits for a process, stops it when its time is up or its signal aborts, and kills what it leaves behind. */
async function supervise(
  child: ChildProcess,
  control: ProcessControl,
  lingering: number,
): Promise<Omit<ProcessEnd, 'notes'>> {
  const { timeout = MAX_DELAY, signal, onBackground } = control;
  using stack = new DisposableStack();
  const later = (action: () => void, delay: number): void =>
    void stack.adopt(setTimeout(action, Math.min(delay, MAX_DELAY)).unref(), clearTimeout);
  let killedBy: ProcessEnd['killedBy'];
  const stop = (cause: ProcessEnd['killedBy']): void => {
    killedBy ??= cause;
    child.ref();
    killAll(child, 'SIGTERM');
    later(() => killAll(child, 'SIGKILL'), GRACE);
  };
  const onAbort = (): void => stop('abort');
  signal?.addEventListener('abort', onAbort);
  stack.defer(() => signal?.removeEventListener('abort', onAbort));
  later(() => stop('timeout'), timeout);
  const exited = once(child, 'exit') as Promise<[number | null, NodeJS.Signals]>;
  if (child.pid !== undefined) {
    stack.use(killWithHost(-child.pid));
    if (onBackground) for (const handle of [child, ...child.stdio]) (handle as Socket | null)?.unref();
    onBackground?.();
  }

  const [code, signalName] = await exited;
  // What is left of the group, such as the `tee` of a process substitution, may still have output to pass on.
  const deadline = performance.now() + lingering;
  for (let next: 'SIGTERM' | 0 = 'SIGTERM'; killAll(child, next) && performance.now() < deadline; next = 0)
    await sleep(1);
  killAll(child, 'SIGKILL');
  if (IS_WINDOWS) await Promise.race([once(child, 'close'), sleep(4 * GRACE)]);
  for (const stream of child.stdio ?? []) stream?.destroy();
  return { exitCode: code ?? 128 + constants.signals[signalName], killedBy };
}

/** Signals a command's processes, and returns whether there are any. */
function killAll({ pid, exitCode }: ChildProcess, signal: NodeJS.Signals | 0): boolean {
  if (pid === undefined) return false;
  if (!IS_WINDOWS) return sendSignal(-pid, signal);
  const taskkill = join(process.env.SystemRoot ?? 'C:\\Windows', 'System32', 'taskkill.exe');
  if (exitCode === null) spawn(taskkill, ['/pid', String(pid), '/t', '/f'], { stdio: 'ignore', windowsHide: true });
  return false;
}
