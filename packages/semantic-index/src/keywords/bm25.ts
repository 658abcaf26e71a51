import { type QueryTerm, rarity } from './keyword-query.ts';
import { PostingReader, type Postings } from './postings.ts';
import type { SkillField } from './terms.ts';

/** Scores every skill of a catalog by BM25. */
export class Bm25 {
  readonly #reader: PostingReader;
  readonly #lengths: Record<SkillField, Uint32Array>;
  readonly #averages: Record<SkillField, number>;
  readonly #rows: Uint32Array;
  readonly #counts: Uint8Array;

  constructor(postings: Postings, lengths: Record<SkillField, Uint32Array>) {
    const average = (values: Uint32Array): number => values.reduce((sum, value) => sum + value, 0) / values.length || 1;
    this.#reader = new PostingReader(postings);
    this.#lengths = lengths;
    this.#averages = { head: average(lengths.head), file: average(lengths.file) };
    this.#rows = new Uint32Array(lengths.head.length);
    this.#counts = new Uint8Array(lengths.head.length);
  }

  /** Each row's score. */
  score(terms: QueryTerm[]): Float64Array {
    const [rows, counts] = [this.#rows, this.#counts];
    const scores = new Float64Array(rows.length);
    for (const { term, weight, field, k1, b } of terms) {
      const holders = this.#load(term);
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

  #load(term: number): number {
    const [reader, rows, counts] = [this.#reader, this.#rows, this.#counts];
    let holders = 0;
    for (reader.seek(term); reader.term === term && holders < rows.length; reader.next()) {
      rows[holders] = reader.row;
      counts[holders++] = reader.count;
    }
    return holders;
  }
}
