/**
 * Which skill has which term how often, ordered by term and then by the skill's row. A posting is a variable-length
 * number, `row step × 4 + 2 if it has a count + 1 if it opens a term`, then the term's step, then the count.
 */
export interface Postings {
  bytes: Uint8Array;
  /** Some of the terms, and where each begins in `bytes`, so that a look-up reads little else. */
  skipTerms: Uint32Array;
  skipOffsets: Uint32Array;
}

/** BM25 saturates long before this count. */
export const MAX_COUNT = 255;
const SKIP_BYTES = 256;
const LONGEST_POSTING = 11;

export class PostingWriter {
  #bytes: Uint8Array;
  #length = 0;
  #term = -1;
  #row = 0;
  #nextSkip = 0;
  readonly #skipTerms: number[] = [];
  readonly #skipOffsets: number[] = [];

  constructor(expectedBytes: number) {
    this.#bytes = new Uint8Array(expectedBytes + LONGEST_POSTING);
  }

  /** Postings must come in order. */
  add(term: number, row: number, count: number): void {
    if (this.#length + LONGEST_POSTING > this.#bytes.length) this.#grow();
    const opens = term !== this.#term;
    if (opens && this.#length >= this.#nextSkip) {
      this.#skipTerms.push(term);
      this.#skipOffsets.push(this.#length);
      this.#nextSkip = this.#length + SKIP_BYTES;
    }
    this.#write(((opens ? row : row - this.#row) << 2) | (count > 1 ? 2 : 0) | (opens ? 1 : 0));
    if (opens) this.#write(term - this.#term - 1);
    if (count > 1) this.#bytes[this.#length++] = Math.min(count, MAX_COUNT);
    this.#term = term;
    this.#row = row;
  }

  finish(): Postings {
    return {
      bytes: this.#bytes.subarray(0, this.#length),
      skipTerms: Uint32Array.from(this.#skipTerms),
      skipOffsets: Uint32Array.from(this.#skipOffsets),
    };
  }

  #write(value: number): void {
    let rest = value >>> 0;
    for (; rest > 127; rest >>>= 7) this.#bytes[this.#length++] = rest | 128;
    this.#bytes[this.#length++] = rest;
  }

  #grow(): void {
    const bytes = new Uint8Array(this.#bytes.length * 2);
    bytes.set(this.#bytes);
    this.#bytes = bytes;
  }
}

export class PostingReader {
  /** The current posting. Past the last one, `term` is infinite. */
  term = -1;
  row = 0;
  count = 0;
  #at = 0;
  #end: number;
  readonly #bytes: Uint8Array;
  readonly #postings: Postings;

  constructor(postings: Postings) {
    this.#postings = postings;
    this.#bytes = postings.bytes;
    this.#end = postings.bytes.length;
    this.next();
  }

  next(): void {
    if (this.#at >= this.#end) {
      this.term = Number.POSITIVE_INFINITY;
      return;
    }
    const head = this.#read();
    if (head & 1) {
      this.term += (this.#read() >>> 0) + 1;
      this.row = head >>> 2;
    } else {
      this.row += head >>> 2;
    }
    this.count = head & 2 ? (this.#bytes[this.#at++] ?? 1) : 1;
  }

  /** Moves to the first posting of `term`, if it has any. Reading then ends at the next skip term. */
  seek(term: number): void {
    const { skipTerms, skipOffsets } = this.#postings;
    let low = 0;
    for (let high = skipTerms.length; high - low > 1; ) {
      const middle = (low + high) >>> 1;
      if ((skipTerms[middle] ?? 0) <= term) low = middle;
      else high = middle;
    }
    this.#at = skipOffsets[low] ?? 0;
    this.#end = Math.min(skipOffsets[low + 1] ?? this.#bytes.length, this.#bytes.length);
    this.next();
    this.term = skipTerms[low] ?? Number.POSITIVE_INFINITY;
    while (this.term < term) this.next();
  }

  #read(): number {
    let value = 0;
    for (let shift = 0; ; shift += 7) {
      const byte = this.#bytes[this.#at++] ?? 0;
      value |= (byte & 127) << shift;
      if (byte < 128) return value;
    }
  }
}
