import { Bm25 } from '../../keywords/bm25.ts';
import type { QueryTerm } from '../../keywords/keyword-query.ts';
import type { IndexVersion, StoreCandidate, StoreQuery } from '../../store-contract.ts';
import { bestRows } from '../../table/best-rows.ts';
import { vectorText } from './postgres-client.ts';
import { PostgresGeneration } from './postgres-generation.ts';
import { lacksGraph, nearestNames } from './postgres-graph.ts';
import { readPostingsOf, readSegments } from './postgres-segments.ts';
import * as sql from './postgres-sql.ts';

/** What scoring keywords needs of a generation besides postings. A row is a skill, in order of name. */
interface Directory {
  names: string[];
  rowOf: Map<string, number>;
  segments: { id: string; rows: Uint32Array }[];
  bm25: Bm25;
}

/** Searches one generation. The database finds the nearest vectors and the request's postings, which are scored here. */
export class PostgresVersion extends PostgresGeneration implements IndexVersion {
  #directory: Promise<Directory> | undefined;

  wantsRewrite(): Promise<boolean> {
    return lacksGraph(this.pool, this.row);
  }

  async search({ terms, vector, count, include }: StoreQuery): Promise<StoreCandidate[]> {
    this.#directory ??= this.#readDirectory().catch((error) => {
      this.#directory = undefined;
      throw error;
    });
    const directory = await this.#directory;
    const [scores, nearest] = await Promise.all([
      this.#keywordScores(terms, directory),
      vector ? nearestNames(this.pool, this.row, vector, count) : [],
    ]);
    const names = [...bestRows(scores, count).map((row) => directory.names[row]), ...nearest, ...include];
    const found = await this.selectLast<Omit<StoreCandidate, 'keywords'>>(sql.CANDIDATES, [names, vectorText(vector)]);
    return found.map(({ name, description, cosine }) => ({
      name,
      description,
      keywords: scores[directory.rowOf.get(name) ?? -1] ?? 0,
      cosine: cosine ?? undefined,
    }));
  }

  async #keywordScores(terms: QueryTerm[], { segments, bm25 }: Directory): Promise<Float64Array> {
    const asked = terms.map(({ term }) => term);
    return bm25.score(terms, await readPostingsOf(this.pool, segments, asked));
  }

  async #readDirectory(): Promise<Directory> {
    const stored = await readSegments(this.pool, this.row.id, this.row.generation);
    const names = stored.flatMap((segment) => segment.names).sort();
    const rowOf = new Map(names.map((name, row) => [name, row]));
    const lengths = { head: new Uint32Array(names.length), file: new Uint32Array(names.length) };
    const segments = stored.map((segment) => {
      const rows = Uint32Array.from(segment.names, (name) => rowOf.get(name) ?? 0);
      for (const [at, row] of rows.entries()) {
        lengths.head[row] = segment.headLengths[at] ?? 0;
        lengths.file[row] = segment.fileLengths[at] ?? 0;
      }
      return { id: segment.id, rows };
    });
    return { names, rowOf, segments, bm25: new Bm25(lengths) };
  }
}
