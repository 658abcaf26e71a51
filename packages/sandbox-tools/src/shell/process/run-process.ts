import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Socket } from 'node:net';
import { constants } from 'node:os';
import { join } from 'node:path';
import type { Writable } from 'node:stream';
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
  /** Notes from the sandbox that the model must see. */
  notes: string[];
}

/** A process to start. */
export interface Launch extends SandboxedCommand {
  cwd?: string;
  /** Whether it has a PID namespace. The kernel then kills all its processes when the first one ends, so none is waited for. */
  hasPidNamespace?: boolean;
}

/** A process that has started, and does not keep the host alive. Disposing of it kills it, unless it has finished. */
export interface StartedProcess extends AsyncDisposable {
  input: Writable | null;
  hasEnded(): boolean;
  /** Collects its output and waits for it to end. Every process that it started is then killed too. */
  finish(control: ProcessControl): Promise<ProcessEnd>;
}

type Exit = Promise<[code: number | null, signal: NodeJS.Signals]>;

/** Runs what `prepare` returns. */
export async function runProcess(
  prepare: () => Launch | Promise<Launch>,
  control: ProcessControl,
): Promise<ProcessEnd> {
  control.signal?.throwIfAborted();
  await using started = await startProcess(prepare, {
    stdin: control.stdin,
    splitsStreams: control.onStderr !== undefined,
  });
  return await started.finish(control);
}

/** Starts what `prepare` returns. */
export async function startProcess(
  prepare: () => Launch | Promise<Launch>,
  { stdin, splitsStreams }: { stdin?: number | 'pipe' | undefined; splitsStreams: boolean },
): Promise<StartedProcess> {
  const notes: string[] = [];
  await using stack = new AsyncDisposableStack();
  const pipes = await Array.fromAsync({ length: IS_WINDOWS ? 0 : splitsStreams ? 2 : 1 }, async () =>
    stack.use(await openPipe()),
  );
  const [out = 'pipe', err = out] = pipes.map(({ fd }) => fd);
  const launch = await prepare();
  stack.defer(async () => void notes.push(...((await launch.cleanUp?.()) ?? [])));

  // One start at a time, since each holds dozens of descriptors until its process has them.
  const { child, exit } = await inTurn('starting a process', async () => {
    const [program = '', ...args] = launch.command;
    const child = spawn(program, args, {
      cwd: launch.cwd,
      env: launch.env,
      stdio: [stdin ?? 'ignore', out, err, ...(launch.stdio ?? [])],
      // A session of its own gives the command one process group to kill, and no terminal to type into.
      detached: !IS_WINDOWS,
      windowsHide: true,
    });
    launch.onSpawn?.(child);
    await once(child, 'spawn');
    return { child, exit: once(child, 'exit') as Exit };
  });
  stack.use(killWithHost(-Number(child.pid)));
  for (const handle of [child, ...child.stdio]) (handle as Socket | null)?.unref();
  child.stdin?.on('error', () => child.stdin?.destroy());
  const hasEnded = (): boolean => child.exitCode !== null || child.signalCode !== null;
  stack.defer(async () => {
    child.ref();
    if (!hasEnded()) killAll(child, 'SIGKILL');
    await exit;
    for (const stream of child.stdio) stream?.destroy();
  });

  const owned = stack.move();
  async function finish(control: ProcessControl): Promise<ProcessEnd> {
    const { onStdout, onStderr = onStdout } = control;
    const drains = pipes.map((pipe, index) => pipe.readInto(index === 0 ? onStdout : onStderr));
    child.stdout?.on('data', onStdout);
    child.stderr?.on('data', onStderr);
    const end = await supervise(child, exit, control, launch.hasPidNamespace ? 0 : GRACE);
    for (const drain of drains) drain();
    await owned.disposeAsync();
    return { ...end, notes };
  }
  return { input: child.stdin, hasEnded, finish, [Symbol.asyncDispose]: () => owned.disposeAsync() };
}

/** Waits for a process, stops it when its time is up or its signal aborts, and kills what it leaves behind. */
async function supervise(
  child: ChildProcess,
  exit: Exit,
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
  if (signal?.aborted) onAbort();
  if (onBackground) onBackground();
  else child.ref();

  const [code, signalName] = await exit;
  // What is left of the group, such as the `tee` of a process substitution, may still have output to pass on.
  const deadline = performance.now() + lingering;
  for (let next: 'SIGTERM' | 0 = 'SIGTERM'; killAll(child, next) && performance.now() < deadline; next = 0)
    await sleep(1);
  killAll(child, 'SIGKILL');
  if (IS_WINDOWS) await Promise.race([once(child, 'close'), sleep(4 * GRACE)]);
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
