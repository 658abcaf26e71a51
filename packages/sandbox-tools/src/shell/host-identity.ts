import { readlinkSync } from 'node:fs';
import { errorCode } from '@skillbelt/policy/internal/errors';

/** How the name of this process's folder starts. Containers can share a temporary folder, but not process ids. */
export function hostPrefix(): string {
  return `${pidNamespace()}-${process.pid}-`;
}

/** Whether the process that made a folder of this name has ended. */
export function isAbandoned(name: string): boolean {
  const [, namespace, pid] = /^(\d+)-(\d+)-/.exec(name) ?? [];
  return namespace === pidNamespace() && !sendSignal(Number(pid), 0);
}

/** Signals a process or, by its negative id, a group. It returns false if there is none. */
export function sendSignal(pid: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(pid, signal);
  } catch (error) {
    // On macOS a group that holds only processes that have ended gives EPERM.
    if (errorCode(error) !== 'ESRCH' && errorCode(error) !== 'EPERM') throw error;
    return errorCode(error) === 'EPERM';
  }
}

function pidNamespace(): string {
  return process.platform === 'linux' ? readlinkSync('/proc/self/ns/pid').replace(/\D/g, '') : '0';
}
