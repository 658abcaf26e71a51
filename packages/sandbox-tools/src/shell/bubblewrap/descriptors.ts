import type { ChildProcess } from 'node:child_process';
import { closeSync, constants, fstatSync, openSync, readlinkSync } from 'node:fs';
import type { Duplex } from 'node:stream';
import { SkillbeltError } from '@skillbelt/policy';

const FIRST = 3;
/** Opens a place in the file system without reading it. Node has no name for this flag of Linux. */
const O_PATH = 0o10000000;

type Entry = { open(): number } | { use(stream: Duplex): void };

/**
 * The descriptors that bubblewrap is started with. Each method returns the number by which its options name one. They
 * are open only while the process is being started.
 */
export class Descriptors {
  readonly #entries: Entry[] = [];
  readonly #open: number[] = [];

  /** Adds a pipe from which bubblewrap reads `text`. */
  input(text: string): string {
    return this.#add({ use: (stream) => stream.end(text).resume() });
  }

  /** Adds a pipe to which bubblewrap writes. */
  output(onText: (text: string) => void): string {
    return this.#add({ use: (stream) => stream.setEncoding('utf8').on('data', onText) });
  }

  /** Adds a file for bubblewrap to copy into the sandbox. */
  file(path: string): string {
    return this.#add({ open: () => this.#keep(openSync(path, 'r')) });
  }

  /** Adds a real path for bubblewrap to mount. Opening it proves that no link has been swapped in. */
  path(real: string): string {
    const open = (): number => {
      const fd = this.#keep(openSync(real, O_PATH | constants.O_NOFOLLOW));
      if (readlinkSync(`/proc/self/fd/${fd}`) === real && !fstatSync(fd).isSymbolicLink()) return fd;
      throw new SkillbeltError('path-changed', `${real} changed while the sandbox was being set up. Try again.`);
    };
    return this.#add({ open });
  }

  /** Opens them, for the `stdio` of the process. */
  open(): (number | 'pipe')[] {
    return this.#entries.map((entry) => ('open' in entry ? entry.open() : 'pipe'));
  }

  /** Connects the pipes to the started process, and closes the host's copies of the other descriptors. */
  connect(child: ChildProcess): void {
    this.#entries.forEach((entry, index) => {
      const stream = child.stdio?.[FIRST + index] as Duplex | null | undefined;
      // A pipe breaks when bubblewrap ends early, and then its own message says why.
      if (stream && 'use' in entry) entry.use(stream.on('error', () => stream.destroy()));
    });
    this.close();
  }

  close(): void {
    for (const fd of this.#open.splice(0)) closeSync(fd);
  }

  #keep(fd: number): number {
    this.#open.push(fd);
    return fd;
  }

  #add(entry: Entry): string {
    return String(FIRST + this.#entries.push(entry) - 1);
  }
}
