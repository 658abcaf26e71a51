import { PostingReader, type Postings, PostingWriter } from './postings.ts';

/** A term and a row share one 52-bit number while they are sorted. */
export const MAX_ROWS = 2 ** 20;
const RUN_SIZE = 2 ** 23;

/** For each old row, its new row, or -1 if it is dropped. It keeps the order of the rows. */
export type RowMap = Int32Array;

/** The postings of both, where `left`'s rows go through `leftRows` and `right`'s through `rightRows`. */
export function mergePostings(left: Postings, right: Postings, leftRows?: RowMap, rightRows?: RowMap): Postings {
  const writer = new PostingWriter(left.bytes.length + right.bytes.length);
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

/** Turns skills' terms into postings. It sorts them a run at a time and keeps only the packed runs. */
export class PostingSorter {
  #keys = new Float64Array(4096);
  #size = 0;
  readonly #runs: Postings[] = [];
  readonly #runSize: number;

  constructor(runSize = RUN_SIZE) {
    this.#runSize = runSize;
  }

  add(row: number, terms: number[]): void {
    if (this.#size > 0 && this.#size + terms.length > this.#runSize) this.#runs.push(this.#pack());
    if (this.#size + terms.length > this.#keys.length) {
      const keys = new Float64Array((this.#size + terms.length) * 2);
      keys.set(this.#keys);
      this.#keys = keys;
    }
    for (const term of terms) this.#keys[this.#size++] = term * MAX_ROWS + row;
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
    const keys = this.#keys.subarray(0, this.#size).sort();
    const writer = new PostingWriter(keys.length * 2);
    for (let start = 0, end = 0; start < keys.length; start = end) {
      const key = keys[start] ?? 0;
      while (end < keys.length && keys[end] === key) end++;
      const term = Math.floor(key / MAX_ROWS);
      writer.add(term, key - term * MAX_ROWS, end - start);
    }
    this.#size = 0;
    return writer.finish();
  }
}
