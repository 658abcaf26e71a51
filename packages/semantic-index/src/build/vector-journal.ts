import { appendFileSync, readFileSync, rmSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import { attempt, digestOf, writeCacheFile } from '../cache/cache-file.ts';

/** Records the vectors that a build has made, one checksummed line each, so that an interrupted build can resume. */
export class VectorJournal {
  readonly #file: string;
  readonly #known = new Map<string, string>();
  #exists: boolean;

  constructor(file: string) {
    const text = attempt(() => readFileSync(file, 'latin1'));
    this.#file = file;
    this.#exists = text !== undefined;
    for (const line of text?.split('\n') ?? []) {
      const [checksum, key = '', vector = ''] = line.split(' ');
      if (checksum === String(crc32(key + vector))) this.#known.set(key, vector);
    }
  }

  get(text: string, fingerprint = ''): Int8Array | undefined {
    const vector = this.#known.size > 0 && this.#known.get(digestOf(fingerprint + text));
    return vector ? new Int8Array(Buffer.from(vector, 'base64')) : undefined;
  }

  add(entries: { text: string; vector: Int8Array }[], fingerprint = ''): void {
    if (!this.#exists) writeCacheFile(this.#file, []);
    this.#exists = true;
    const lines = entries.map(({ text, vector }) => {
      const [key, encoded] = [digestOf(fingerprint + text), Buffer.from(vector).toString('base64')];
      // The break comes first, so that a line cut short by a crash spoils no other.
      return `\n${crc32(key + encoded)} ${key} ${encoded}`;
    });
    attempt(() => appendFileSync(this.#file, lines.join('')));
  }

  remove(): void {
    attempt(() => rmSync(this.#file, { force: true }));
  }
}
