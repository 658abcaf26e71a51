import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants } from 'node:os';
import { join } from 'node:path';
import { errorCode } from '@skillbelt/policy/internal/errors';
import { systemProgram } from './host-programs.ts';
import type { SandboxedCommand, SandboxRequest } from './sandbox.ts';

/** How long what a command leaves behind has to end, before it is killed. */
const GRACE = 250;
const IS_WINDOWS = process.platform === 'win32';

/** Where a command's output goes, and what stops it. */
export interface ProcessControl {
  onStdout(chunk: Buffer): void;
  /** Without it, both streams reach `onStdout`, in the order of writing. */
  onStderr?(chunk: Buffer): void;
  timeout: number;
  signal?: AbortSignal | undefined;
}

/** How a command ended. */
export interface ProcessEnd {
  /** 128 and the signal's number when a signal ended it, as shells report. */
  exitCode: number;
  killedBy?: 'timeout' | 'abort' | undefined;
}

/** Runs a process with no input. When it ends, by itself or by force, so does all that it started. */
export async function runProcess(
  request: SandboxRequest,
  sandboxed: SandboxedCommand,
  control: ProcessControl,
): Promise<ProcessEnd> {
  const { onStdout, onStderr = onStdout, timeout, signal } = control;
  signal?.throwIfAborted();
  const [program = '', ...args] = IS_WINDOWS ? sandboxed.command : throughPipes(request, sandboxed, !control.onStderr);
  const child = spawn(program, args, {
    cwd: request.cwd,
    env: sandboxed.env ?? request.env,
    stdio: ['ignore', 'pipe', 'pipe', ...(sandboxed.stdio ?? [])],
    // A session of its own gives the command one process group to kill, and no terminal to type into.
    detached: !IS_WINDOWS,
    windowsHide: true,
  });
  const closed = new Promise((resolve) => child.once('close', resolve));
  child.stdout?.on('data', onStdout);
  child.stderr?.on('data', onStderr);
  sandboxed.onSpawn?.(child);

  let killedBy: ProcessEnd['killedBy'];
  const timers: NodeJS.Timeout[] = [];
  const stop = (): void => {
    killAll(child, 'SIGTERM');
    timers.push(setTimeout(() => killAll(child, 'SIGKILL'), GRACE));
  };
  const stopFor = (cause: ProcessEnd['killedBy']) => (): void => {
    killedBy ??= cause;
    stop();
  };
  const onAbort = stopFor('abort');
  const limit = setTimeout(stopFor('timeout'), Math.min(timeout, 2 ** 31 - 1));
  signal?.addEventListener('abort', onAbort);
  try {
    const [code, signalName] = (await once(child, 'exit').finally(() => {
      clearTimeout(limit);
      signal?.removeEventListener('abort', onAbort);
    })) as [number | null, NodeJS.Signals];
    stop();
    // Without a sandbox, a process that has left the group can hold the output open for ever.
    await Promise.race([closed, new Promise((resolve) => timers.push(setTimeout(resolve, 4 * GRACE)))]);
    return { exitCode: code ?? 128 + constants.signals[signalName], killedBy };
  } finally {
    timers.forEach(clearTimeout);
    killAll(child, 'SIGKILL');
    for (const stream of child.stdio) stream?.destroy();
  }
}

/**
 * Node gives a child sockets, on which `echo > /dev/stderr` fails, so `cat` stands between with real pipes. It outlasts
 * the first kill, to pass on the last output. The command stays a list of arguments that no shell reads.
 */
function throughPipes(request: SandboxRequest, { command, stdio = [] }: SandboxedCommand, merged: boolean): string[] {
  const untrusted = [request.workspace, ...request.writable];
  const script = [
    // A descriptor that the host itself inherited would lead out of the sandbox.
    `for fd in /dev/fd/*; do fd=\${fd##*/}; [[ $fd != '*' ]] && ((fd > ${2 + stdio.length})) && eval "exec $fd>&-"; done`,
    "trap '' TERM",
    `exec > >(exec "$0") ${merged ? '2>&1' : '2> >(exec "$0" >&2)'}`,
    'trap - TERM',
    'exec "$@"',
  ].join('\n');
  return [systemProgram('bash', untrusted), '--norc', '-c', script, systemProgram('cat', untrusted), ...command];
}

function killAll({ pid, exitCode }: ChildProcess, signal: NodeJS.Signals): void {
  if (pid === undefined) return;
  if (IS_WINDOWS) {
    const taskkill = join(process.env.SystemRoot ?? 'C:\\Windows', 'System32', 'taskkill.exe');
    if (exitCode === null) spawn(taskkill, ['/pid', String(pid), '/t', '/f'], { stdio: 'ignore', windowsHide: true });
    return;
  }
  try {
    process.kill(-pid, signal);
  } catch (error) {
    // The group is gone, or on macOS holds only processes that have ended.
    if (errorCode(error) !== 'ESRCH' && errorCode(error) !== 'EPERM') throw error;
  }
}
