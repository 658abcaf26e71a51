import { readlinkSync } from 'node:fs';
import { errorCode } from '@skillbelt/policy/internal/errors';

/** The start of the name of this process's folder. It has the PID namespace, since containers may share a temporary folder. */
export function hostPrefix(): string {
  return `${pidNamespace()}-${process.pid}-`;
}

/** Whether the process that made a folder of this name has ended. */
export function isAbandoned(name: string): boolean {
  const [, namespace, pid] = /^(\d+)-(\d+)-/.exec(name) ?? [];
  return namespace === pidNamespace() && !sendSignal(Number(pid), 0);
}

/** Signals a process, or a process group if the id is negative. It returns false if no such process exists. */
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
