import { PostingReader, type Postings, PostingWriter } from './postings.ts';

const RUN_SIZE = 2 ** 23;
const DIGIT_BITS = 11;
const DIGITS = 2 ** DIGIT_BITS;

/** For each old row, its new row, or -1 if it is dropped. It keeps the order of the rows. */
export type RowMap = Int32Array;

/** The postings of both, where `left`'s rows go through `leftRows` and `right`'s through `rightRows`. */
export function mergePostings(left: Postings, right: Postings, leftRows?: RowMap, rightRows?: RowMap): Postings {
  // Room to spare, since growing would copy it all. Pages that are never written cost nothing.
  const writer = new PostingWriter(Math.ceil((left.bytes.length + right.bytes.length) * 1.25));
  const a = new PostingReader(left);
  const b = new PostingReader(right);
  while (a.term < Number.POSITIVE_INFINITY || b.term < Number.POSITIVE_INFINITY) {
    const rowA = leftRows ? (leftRows[a.row] ?? -1) : a.row;
    const rowB = rightRows ? (rightRows[b.row] ?? -1) : b.row;
    const takesA = a.term < b.term || (a.term === b.term && rowA < rowB);
    const reader = takesA ? a : b;
    const row = takesA ? rowA : rowB;
    if (row >= 0) writer.add(reader.term, row, reader.count);
    reader.next();
  }
  return writer.finish();
}

/** Orders `[term, row, term, row, ...]` by term and keeps the rows' order: a radix sort, a digit at a time. */
function sortByTerm(pairs: Uint32Array): Uint32Array {
  let from = pairs;
  let to: Uint32Array = new Uint32Array(pairs.length);
  for (let shift = 0; shift < 32; shift += DIGIT_BITS) {
    const places = new Uint32Array(DIGITS + 1);
    for (let at = 0; at < from.length; at += 2) {
      const next = (((from[at] ?? 0) >>> shift) & (DIGITS - 1)) + 1;
      places[next] = (places[next] ?? 0) + 2;
    }
    for (let digit = 1; digit < DIGITS; digit++) places[digit] = (places[digit] ?? 0) + (places[digit - 1] ?? 0);
    for (let at = 0; at < from.length; at += 2) {
      const term = from[at] ?? 0;
      const digit = (term >>> shift) & (DIGITS - 1);
      const place = places[digit] ?? 0;
      to[place] = term;
      to[place + 1] = from[at + 1] ?? 0;
      places[digit] = place + 2;
    }
    [from, to] = [to, from];
  }
  return from;
}

/** Turns skills' terms into postings. It sorts them a run at a time and keeps only the packed runs. */
export class PostingSorter {
  #pairs = new Uint32Array(4096);
  #size = 0;
  readonly #runs: Postings[] = [];
  readonly #runSize: number;

  constructor(runSize = RUN_SIZE) {
    this.#runSize = runSize;
  }

  /** Rows must come in order. */
  add(row: number, terms: number[]): void {
    if (this.#size / 2 >= this.#runSize) this.#runs.push(this.#pack());
    const needed = this.#size + terms.length * 2;
    if (needed > this.#pairs.length) {
      const pairs = new Uint32Array(needed * 2);
      pairs.set(this.#pairs);
      this.#pairs = pairs;
    }
    for (const term of terms) {
      this.#pairs[this.#size++] = term;
      this.#pairs[this.#size++] = row;
    }
  }

  finish(): Postings {
    let last = this.#pack();
    // A queue merges runs of like size, so each posting is copied a logarithmic number of times.
    for (let run = this.#runs.shift(); run; run = this.#runs.shift()) {
      this.#runs.push(mergePostings(last, run));
      last = this.#runs.shift() ?? last;
    }
    return last;
  }

  #pack(): Postings {
    const pairs = sortByTerm(this.#pairs.subarray(0, this.#size));
    const writer = new PostingWriter(pairs.length);
    for (let start = 0, end = 0; start < pairs.length; start = end) {
      const term = pairs[start] ?? 0;
      const row = pairs[start + 1] ?? 0;
      while (end < pairs.length && pairs[end] === term && pairs[end + 1] === row) end += 2;
      writer.add(term, row, (end - start) / 2);
    }
    this.#size = 0;
    return writer.finish();
  }
}
