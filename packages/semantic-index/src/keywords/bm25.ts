import { type QueryTerm, rarity } from './keyword-query.ts';
import { PostingReader, type Postings } from './postings.ts';
import type { SkillField } from './terms.ts';

/** The postings of one segment, and for each of its rows the row in the whole catalog. */
export interface PlacedPostings {
  postings: Postings;
  rows: Uint32Array;
}

/** Scores every skill of a catalog by BM25. */
export class Bm25 {
  readonly #lengths: Record<SkillField, Uint32Array>;
  readonly #averages: Record<SkillField, number>;
  readonly #rows: Uint32Array;
  readonly #counts: Uint8Array;

  constructor(lengths: Record<SkillField, Uint32Array>) {
    const average = (values: Uint32Array): number => values.reduce((sum, value) => sum + value, 0) / values.length || 1;
    this.#lengths = lengths;
    this.#averages = { head: average(lengths.head), file: average(lengths.file) };
    this.#rows = new Uint32Array(lengths.head.length);
    this.#counts = new Uint8Array(lengths.head.length);
  }

  /** Each row's score. The segments need to hold only the postings of `terms`. */
  score(terms: QueryTerm[], segments: PlacedPostings[]): Float64Array {
    const [rows, counts] = [this.#rows, this.#counts];
    const scores = new Float64Array(rows.length);
    const readers = segments.map(({ postings, rows: places }) => ({ reader: new PostingReader(postings), places }));
    for (const { term, weight, field, k1, b } of terms) {
      let holders = 0;
      for (const { reader, places } of readers) holders = this.#load(term, reader, places, holders);
      const lengths = this.#lengths[field];
      const gain = weight * rarity(holders, rows.length) * (k1 + 1);
      const fixed = k1 * (1 - b);
      const perWord = (k1 * b) / this.#averages[field];
      for (let at = 0; at < holders; at++) {
        const row = rows[at] ?? 0;
        const count = counts[at] ?? 0;
        scores[row] = (scores[row] ?? 0) + (gain * count) / (count + fixed + perWord * (lengths[row] ?? 0));
      }
    }
    return scores;
  }

  /** Appends a segment's holders of `term` to the `found` before them, and returns how many there are now. */
  #load(term: number, reader: PostingReader, places: Uint32Array, found: number): number {
    const [rows, counts] = [this.#rows, this.#counts];
    let holders = found;
    for (reader.seek(term); reader.term === term && holders < rows.length; reader.next()) {
      rows[holders] = places[reader.row] ?? 0;
      counts[holders++] = reader.count;
    }
    return holders;
  }
}
