import { Bm25, type PlacedPostings } from '../keywords/bm25.ts';
import type { SkillField } from '../keywords/terms.ts';
import type { IndexInfo, IndexVersion, StoreCandidate, StoreQuery } from '../store-contract.ts';
import { graphSearch, loadHnsw, type NearestRows, SCAN_LIMIT, type StoredGraph } from '../vectors/graph.ts';
import { cosineAt, type VectorRows } from '../vectors/vectors.ts';
import { bestRows } from './best-rows.ts';
import { findText, type TextColumn, textAt } from './text-column.ts';

/** A row for each skill, ordered by name. */
export interface Columns {
  names: TextColumn;
  descriptions: TextColumn;
  digests: TextColumn;
  lengths: Record<SkillField, Uint32Array>;
  /** Each row is in one of them. */
  segments: PlacedPostings[];
  vectors: VectorRows;
  graph: StoredGraph;
}

/** An index in memory. */
export class SkillTable implements IndexVersion {
  readonly info: IndexInfo;
  readonly columns: Columns;
  #bm25: Bm25 | undefined;
  #nearest: Promise<NearestRows> | undefined;

  constructor(info: IndexInfo, columns: Columns) {
    this.info = info;
    this.columns = columns;
  }

  get outgrowsScan(): boolean {
    return this.info.model !== undefined && this.info.skills > SCAN_LIMIT;
  }

  async wantsRewrite(): Promise<boolean> {
    return this.outgrowsScan && this.columns.graph.bytes.length === 0 && (await loadHnsw()) !== undefined;
  }

  async digests(): Promise<Map<string, string>> {
    const { names, digests } = this.columns;
    return new Map(Array.from(names.ends, (_, row) => [textAt(names, row), textAt(digests, row)]));
  }

  async search({ terms, vector, count, include }: StoreQuery): Promise<StoreCandidate[]> {
    const { names, descriptions, segments, lengths, vectors } = this.columns;
    this.#bm25 ??= new Bm25(lengths);
    const keywords = this.#bm25.score(terms, segments);
    const rows = new Set([
      ...bestRows(keywords, count),
      ...(vector ? (await this.#nearestRows())(vector, count) : []),
      ...include.map((name) => findText(names, name)).filter((row) => row >= 0),
    ]);
    return Array.from(rows, (row) => ({
      name: textAt(names, row),
      // The description is decoded on first use, because few of the candidates are shown.
      get description() {
        return textAt(descriptions, row);
      },
      keywords: keywords[row] ?? 0,
      cosine: vector && vectors.scales[row] ? cosineAt(vectors, row, vector) : undefined,
    }));
  }

  #nearestRows(): Promise<NearestRows> {
    const { graph, vectors } = this.columns;
    const scan: NearestRows = (query, count) => {
      const cosines = new Float64Array(this.info.skills);
      // The 2 lifts every cosine above zero.
      for (let row = 0; row < cosines.length; row++) cosines[row] = 2 + cosineAt(vectors, row, query);
      return bestRows(cosines, count);
    };
    // The graph only saves time, so the scan also serves where it cannot be opened, as with no temporary folder.
    this.#nearest ??= graphSearch(graph, vectors).then(
      (search) => search ?? scan,
      () => scan,
    );
    return this.#nearest;
  }
}
