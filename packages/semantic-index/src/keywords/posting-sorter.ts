import { MAX_COUNT, PostingReader, type Postings, PostingWriter } from './postings.ts';

/** A radix sort, first by the top bits of the terms and then within each such bucket, which fits the processor's cache. */
const BUCKET_SHIFT = 24;
const BUCKETS = 2 ** (32 - BUCKET_SHIFT);
const DIGIT_BITS = BUCKET_SHIFT / 2;
const COUNT_BITS = 8;
/** This many numbers are collected before they are sorted into buckets. */
const RUN_LENGTH = 2 ** 17;

/** For each old row, its new row, or -1 if it is dropped. It keeps the order of the rows. */
export type RowMap = Int32Array;

/** The postings of both, where `left`'s rows go through `leftRows` and `right`'s through `rightRows`. */
export function mergePostings(left: Postings, right: Postings, leftRows: RowMap, rightRows: RowMap): Postings {
  // Room to spare, since growing would copy it all. Pages that are never written cost nothing.
  const writer = new PostingWriter(Math.ceil((left.bytes.length + right.bytes.length) * 1.25));
  const a = new PostingReader(left);
  const b = new PostingReader(right);
  while (a.term < Number.POSITIVE_INFINITY || b.term < Number.POSITIVE_INFINITY) {
    const rowA = leftRows[a.row] ?? -1;
    const rowB = rightRows[b.row] ?? -1;
    const takesA = a.term < b.term || (a.term === b.term && rowA < rowB);
    const reader = takesA ? a : b;
    const row = takesA ? rowA : rowB;
    if (row >= 0) writer.add(reader.term, row, reader.count);
    reader.next();
  }
  return writer.finish();
}

/**
 * Copies `[term, value, term, value, ...]` in the order of some bits of the terms, and otherwise keeps its order. Returns
 * where the pairs with each value of those bits end.
 */
function sortByBits(from: Int32Array, to: Int32Array, shift: number, bits: number): Int32Array {
  const mask = 2 ** bits - 1;
  const places = new Int32Array(mask + 2);
  for (let at = 0; at < from.length; at += 2) {
    const next = (((from[at] as number) >>> shift) & mask) + 1;
    places[next] = (places[next] as number) + 2;
  }
  for (let digit = 1; digit <= mask; digit++) places[digit] = (places[digit] as number) + (places[digit - 1] as number);
  for (let at = 0; at < from.length; at += 2) {
    const term = from[at] as number;
    const digit = (term >>> shift) & mask;
    const place = places[digit] as number;
    to[place] = term;
    to[place + 1] = from[at + 1] as number;
    places[digit] = place + 2;
  }
  return places;
}

/** Turns skills' terms into postings. */
export class PostingSorter {
  /** How many postings it holds. */
  size = 0;
  /** The latest postings, each as two numbers: its term, then its row and count. */
  #pairs = new Int32Array(0);
  #length = 0;
  /** A hash table of where each term's pair ends. An entry of an earlier row counts as empty. */
  #ends = new Int32Array(0);
  /** The earlier postings, a run at a time, each in the order of its buckets. */
  readonly #runs: { pairs: Int32Array; bucketEnds: Int32Array }[] = [];

  /** Rows must come in order. */
  add(row: number, terms: number[]): void {
    this.#reserve(terms.length);
    const pairs = this.#pairs;
    const ends = this.#ends;
    const start = this.#length;
    const mask = ends.length - 1;
    let length = start;
    for (let at = 0; at < terms.length; at++) {
      const term = (terms[at] as number) | 0;
      let slot = term & mask;
      let end = ends[slot] as number;
      while (end > start && pairs[end - 2] !== term) {
        slot = (slot + 1) & mask;
        end = ends[slot] as number;
      }
      if (end <= start) {
        pairs[length++] = term;
        pairs[length++] = (row << COUNT_BITS) | 1;
        ends[slot] = length;
      } else if (((pairs[end - 1] as number) & MAX_COUNT) < MAX_COUNT) {
        pairs[end - 1] = (pairs[end - 1] as number) + 1;
      }
    }
    this.#length = length;
    this.size += (length - start) / 2;
  }

  /** The postings of all the rows. */
  finish(): Postings {
    this.#closeRun();
    const writer = new PostingWriter(this.size * 4);
    for (let bucket = 0; bucket < BUCKETS; bucket++) {
      const parts = this.#runs.map(({ pairs, bucketEnds }) =>
        pairs.subarray(bucketEnds[bucket - 1], bucketEnds[bucket]),
      );
      const length = parts.reduce((sum, part) => sum + part.length, 0);
      if (length === 0) continue;
      if (length * 2 > this.#pairs.length) this.#pairs = new Int32Array(length * 4);
      const [pairs, spare] = [this.#pairs.subarray(0, length), this.#pairs.subarray(length, length * 2)];
      let filled = 0;
      for (const part of parts) {
        pairs.set(part, filled);
        filled += part.length;
      }
      sortByBits(pairs, spare, 0, DIGIT_BITS);
      sortByBits(spare, pairs, DIGIT_BITS, DIGIT_BITS);
      writePairs(pairs, writer);
    }
    return writer.finish();
  }

  #reserve(terms: number): void {
    if (this.#length + terms * 2 <= this.#pairs.length && terms * 2 <= this.#ends.length) return;
    this.#closeRun();
    if (terms * 2 > this.#pairs.length) this.#pairs = new Int32Array(Math.max(RUN_LENGTH, terms * 2));
    // Just large enough, so that one huge skill does not make the table slow for all that follow.
    this.#ends = new Int32Array(2 ** Math.ceil(Math.log2(terms * 4 + RUN_LENGTH / 8)));
  }

  #closeRun(): void {
    const pairs = new Int32Array(this.#length);
    const bucketEnds = sortByBits(this.#pairs.subarray(0, this.#length), pairs, BUCKET_SHIFT, 32 - BUCKET_SHIFT);
    this.#runs.push({ pairs, bucketEnds });
    this.#length = 0;
  }
}

function writePairs(pairs: Int32Array, writer: PostingWriter): void {
  for (let at = 0; at < pairs.length; at += 2) {
    const value = pairs[at + 1] as number;
    writer.add((pairs[at] as number) >>> 0, value >>> COUNT_BITS, value & MAX_COUNT);
  }
}
