import { statSync } from 'node:fs';
import { hostname } from 'node:os';
import { errorCode } from '@skillbelt/policy/internal/errors';
import { lstatIfExists } from '@skillbelt/policy/internal/paths';
import { sha256 } from './sha256.ts';

/**
 * Far longer than any one change takes. It frees the claims that a process id cannot settle: a reused id, or one on
 * another machine.
 */
const ABANDONED_AFTER_MS = 10 * 60_000;

let self: string | undefined;

/** Names this thread in the entries that it makes: `<machine>-<process>-<thread>`. */
export function ownerId(): string {
  if (self === undefined) {
    // Containers can share a host name while each counts its own process ids.
    const namespace = statSync('/proc/self/ns/pid', { throwIfNoEntry: false })?.ino;
    const machine = sha256(`${hostname()} ${namespace}`).slice(-12);
    self = `${machine}-${process.pid}-${process.getBuiltinModule('node:worker_threads').threadId}`;
  }
  return self;
}

/** Whether nobody is working on the entry at `path`, whose name ends in an owner's id. */
export function isAbandoned(path: string): boolean {
  // Changes are synchronous, so this thread is never in the middle of another one.
  if (path.endsWith(ownerId())) return true;
  const stats = lstatIfExists(path);
  if (!stats || Date.now() - stats.mtimeMs > ABANDONED_AFTER_MS) return true;
  const [, machine, pid] = /-([0-9a-f]{12})-(\d+)-\d+$/.exec(path) ?? [];
  return machine === undefined || (ownerId().startsWith(machine) && !isRunning(Number(pid)));
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
}
