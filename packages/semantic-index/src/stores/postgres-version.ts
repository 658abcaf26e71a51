import { SkillbeltError } from '@skillbelt/policy';
import type { IndexInfo, IndexVersion, StoreCandidate, StoreQuery } from '../store-contract.ts';
import * as sql from './postgres-sql.ts';

/** What Skillbelt uses of a connection of `pg`. */
export interface PostgresClient {
  query(text: string, values?: unknown[]): Promise<{ rows: unknown[] }>;
}

export interface IndexRow {
  id: number;
  generation: number;
  info: string;
  head_average: number;
  file_average: number;
}

export async function select<Row>(client: PostgresClient, text: string, values?: unknown[]): Promise<Row[]> {
  return (await client.query(text, values)).rows as Row[];
}

/** pgvector's spelling of a vector. */
export function vectorText(vector: Int8Array | Float32Array | undefined): string | null {
  return vector ? `[${vector.join(',')}]` : null;
}

/** One generation of a namespace. */
export class PostgresVersion implements IndexVersion {
  readonly info: IndexInfo;
  readonly row: IndexRow;
  readonly #client: PostgresClient;

  constructor(client: PostgresClient, row: IndexRow) {
    this.info = JSON.parse(row.info);
    this.row = row;
    this.#client = client;
  }

  async digests(): Promise<Map<string, string>> {
    const rows = await this.#select<{ name: string; digest: string }>(sql.DIGESTS, []);
    return new Map(rows.map(({ name, digest }) => [name, digest]));
  }

  async search({ terms, vector, count, include }: StoreQuery): Promise<StoreCandidate[]> {
    // PostgreSQL's integers are signed.
    const asked = terms.map((term) => ({
      ...term,
      term: term.term | 0,
      average: this.row[`${term.field}_average`] || 1,
    }));
    const values = [JSON.stringify(asked), this.info.skills, vectorText(vector), count, include];
    const rows = await this.#select<StoreCandidate>(sql.SEARCH, values);
    return rows.map((row) => ({ ...row, cosine: row.cosine ?? undefined }));
  }

  async #select<Row>(text: string, values: unknown[]): Promise<Row[]> {
    const own = [this.row.id, this.row.generation];
    const rows = await select<Row>(this.#client, text, [...own, ...values]);
    // Asked afterwards, since a generation that is whole now was whole then.
    if ((await select(this.#client, sql.IS_KEPT, own)).length > 0) return rows;
    throw new SkillbeltError(
      'index-stale',
      'The skills index has been built twice since it was opened. Open it again.',
    );
  }
}
