import type { ChildProcess } from 'node:child_process';
import { closeSync, constants, fstatSync, openSync, readlinkSync } from 'node:fs';
import type { Duplex } from 'node:stream';
import { SkillbeltError } from '@skillbelt/policy';

const FIRST = 3;
/** Opens a place in the file system without reading it. Node has no name for this flag of Linux. */
const O_PATH = 0o10000000;

/** The descriptors that bubblewrap is started with. Each method gives the number by which its options name one. */
export class Descriptors {
  readonly #entries: (number | ((stream: Duplex) => void))[] = [];

  get stdio(): (number | 'pipe')[] {
    return this.#entries.map((entry) => (typeof entry === 'number' ? entry : 'pipe'));
  }

  /** One from which it reads `text`. */
  input(text: string): string {
    return this.#add((stream) => stream.end(text).resume());
  }

  /** One to which it writes. */
  output(onText: (text: string) => void): string {
    return this.#add((stream) => stream.setEncoding('utf8').on('data', onText));
  }

  /** One from which it copies a file. */
  file(path: string): string {
    return this.#add(openSync(path, 'r'));
  }

  /** What lies at a real path now, proved to be reached through no link. */
  path(real: string): string {
    const fd = openSync(real, O_PATH | constants.O_NOFOLLOW);
    const number = this.#add(fd);
    if (readlinkSync(`/proc/self/fd/${fd}`) === real && !fstatSync(fd).isSymbolicLink()) return number;
    throw new SkillbeltError('path-changed', `${real} changed while the sandbox was being set up. Try again.`);
  }

  connect(child: ChildProcess): void {
    this.#entries.forEach((entry, index) => {
      const stream = child.stdio?.[FIRST + index] as Duplex | null | undefined;
      // A pipe breaks when bubblewrap ends early, and then its own message says why.
      if (stream && typeof entry !== 'number') entry(stream.on('error', () => stream.destroy()));
    });
  }

  close(): void {
    for (const entry of this.#entries.splice(0)) if (typeof entry === 'number') closeSync(entry);
  }

  #add(entry: number | ((stream: Duplex) => void)): string {
    return String(FIRST + this.#entries.push(entry) - 1);
  }
}
