import { formatBytes } from './truncate.ts';

/** Keeps the start and the end of a stream of any length, in bounded memory. */
export class HeadAndTail {
  readonly #half: number;
  readonly #head: Buffer[] = [];
  readonly #tail: Buffer[] = [];
  #tailBytes = 0;
  #total = 0;

  constructor(maxBytes: number) {
    this.#half = Math.floor(maxBytes / 2);
  }

  /** Whether the middle is missing from `text`. */
  get truncated(): boolean {
    return this.#total > 2 * this.#half;
  }

  add(chunk: Buffer): void {
    const room = Math.max(0, this.#half - this.#total);
    this.#total += chunk.length;
    if (room > 0) this.#head.push(chunk.subarray(0, room));
    if (chunk.length <= room) return;
    this.#tail.push(chunk.subarray(room));
    this.#tailBytes += chunk.length - room;
    // Trimming only at twice the size keeps the copying linear.
    if (this.#tailBytes > 2 * this.#half) {
      this.#tail.splice(0, this.#tail.length, this.#lastBytes());
      this.#tailBytes = this.#half;
    }
  }

  text(): string {
    if (!this.truncated) return Buffer.concat([...this.#head, ...this.#tail]).toString();
    // Either cut may fall inside a character.
    const head = Buffer.concat(this.#head)
      .toString()
      .replace(/\uFFFD$/, '');
    const tail = this.#lastBytes()
      .toString()
      .replace(/^\uFFFD{1,3}/, '');
    return `${head}\n[… ${formatBytes(this.#total - 2 * this.#half)} left out …]\n${tail}`;
  }

  #lastBytes(): Buffer {
    return Buffer.concat(this.#tail).subarray(-this.#half);
  }
}
