import { hash } from 'node:crypto';
import { once } from 'node:events';
import { closeSync, constants, openSync } from 'node:fs';
import { createServer } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import { errorCode } from '@skillbelt/policy/internal/errors';
import { inTurn } from '../in-turn.ts';
import { PathFault } from '../jail/path-fault.ts';
import { removeLeftovers } from './replace-file.ts';

const MAX_WAIT_MS = 60_000;
const MAX_PAUSE_MS = 8;
const MACOS_EXCLUSIVE_LOCK = 0x20;

/**
 * Runs the changes in one real folder one after another, across the processes of this machine. The kernel holds the lock,
 * so it needs no file, and ends with a process that is killed. The next holder removes what that process left.
 */
export function withFolderLock<Result>(
  folder: string,
  change: () => Promise<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  return inTurn(`lock ${folder}`, async () => {
    using _lock = await acquire(folder, signal);
    await removeLeftovers(folder);
    return await change();
  });
}

async function acquire(folder: string, signal?: AbortSignal): Promise<Disposable | undefined> {
  const deadline = performance.now() + MAX_WAIT_MS;
  while (performance.now() < deadline) {
    try {
      return process.platform === 'darwin' ? lockDescriptor(folder) : await lockSocketName(folder);
    } catch (error) {
      // Where a sandbox forbids the lock, the check just before the rename still guards against other writers.
      if (!['EADDRINUSE', 'EAGAIN'].includes(errorCode(error) ?? '')) return undefined;
    }
    await setTimeout(Math.random() * MAX_PAUSE_MS, undefined, { signal });
  }
  throw new PathFault('file-locked', 'is in a folder that another process has kept locked for 60 s. Try again later.');
}

function lockDescriptor(folder: string): Disposable {
  const fd = openSync(folder, constants.O_RDONLY | constants.O_NONBLOCK | MACOS_EXCLUSIVE_LOCK);
  return { [Symbol.dispose]: () => closeSync(fd) };
}

/** Only one process at a time can listen on the name of a Linux abstract socket, or of a Windows pipe. */
async function lockSocketName(folder: string): Promise<Disposable> {
  const prefix = process.platform === 'win32' ? '\\\\.\\pipe\\' : '\0';
  const server = createServer((socket) => socket.destroy());
  await once(server.listen({ path: `${prefix}skillbelt-${hash('sha256', folder)}`, exclusive: true }), 'listening');
  return { [Symbol.dispose]: () => server.close() };
}
