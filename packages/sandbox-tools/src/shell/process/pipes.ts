// Node gives a child sockets for its output, on which `echo > /dev/stderr` fails. Named pipes are real ones, and what
// is left in one can be read at once when the command has ended, however busy the machine is.
import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { closeSync, constants, existsSync, openSync, readSync, unlinkSync } from 'node:fs';
import { Socket } from 'node:net';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { errorCode } from '@skillbelt/policy/internal/errors';
import { inTurn } from '../../in-turn.ts';
import { systemProgram } from '../host-programs.ts';
import { hostFolder } from './host-folder.ts';

/** Node cannot make a named pipe, so one `mkfifo` makes this many. Each is used once. */
const BATCH = 64;
/** The most that a pipe holds, in reads of 64 KiB. It bounds the wait for a writer that has escaped the kill. */
const MAX_LAST_READS = 16;

const unused: string[] = [];

/** A pipe from a command to the host. */
export interface OutputPipe extends Disposable {
  /** The descriptor for the command. */
  readonly fd: number;
  /** Starts passing the output to `onData`. It returns a function that passes on whatever is still in the pipe. */
  readInto(onData: (chunk: Buffer) => void): () => void;
}

/** Opens a pipe, which does not keep the host's process alive. */
export async function openPipe(): Promise<OutputPipe> {
  const path = await inTurn('named pipes', takeUnused);
  const reader = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  let socket: Socket | undefined;
  using opened = new DisposableStack();
  opened.defer(() => void (socket?.destroy() ?? closeSync(reader)));
  const fd = opened.adopt(openSync(path, constants.O_WRONLY), closeSync);
  unlinkSync(path);
  const owned = opened.move();
  return {
    fd,
    readInto(onData) {
      socket = new Socket({ fd: reader, readable: true, writable: false }).on('data', onData).unref();
      return () => drain(reader, onData);
    },
    [Symbol.dispose]: () => owned.dispose(),
  };
}

async function takeUnused(): Promise<string> {
  for (let path = unused.pop(); path; path = unused.pop()) if (existsSync(path)) return path;
  const prefix = join(hostFolder(), `pipe-${randomUUID()}`);
  const paths = Array.from({ length: BATCH }, (_, index) => `${prefix}-${index}`);
  await promisify(execFile)(systemProgram('mkfifo', []), ['-m', '600', ...paths]).catch((error) => {
    throw new Error(`The command was not run: ${String(error.stderr || error.message).split('\n', 1)[0]}`);
  });
  unused.push(...paths);
  return takeUnused();
}

function drain(fd: number, onData: (chunk: Buffer) => void): void {
  try {
    for (let reads = 0; reads < MAX_LAST_READS; reads++) {
      const chunk = Buffer.allocUnsafe(64 * 1024);
      onData(chunk.subarray(0, readSync(fd, chunk)));
    }
  } catch (error) {
    // The host holds the writing end open too, so an empty pipe gives this and never its end.
    if (errorCode(error) !== 'EAGAIN') throw error;
  }
}
