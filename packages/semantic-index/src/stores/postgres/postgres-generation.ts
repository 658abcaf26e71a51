import { SkillbeltError } from '@skillbelt/policy';
import type { IndexInfo } from '../../store-contract.ts';
import { type PostgresPool, select } from './postgres-client.ts';
import * as sql from './postgres-sql.ts';

/** A namespace's row in `skillbelt_indexes`. */
export interface IndexRow {
  id: number;
  generation: number;
  info: IndexInfo;
  /** The namespace's HNSW graph holds the skills from this generation on. Absent if there is no graph. */
  graphSince?: number;
}

/** One generation of a namespace. */
export class PostgresGeneration {
  readonly info: IndexInfo;
  readonly row: IndexRow;
  protected readonly pool: PostgresPool;

  constructor(pool: PostgresPool, row: IndexRow) {
    this.info = row.info;
    this.row = row;
    this.pool = pool;
  }

  async digests(): Promise<Map<string, string>> {
    const rows = await this.selectLast<{ name: string; digest: string }>(sql.DIGESTS, []);
    return new Map(rows.map(({ name, digest }) => [name, digest]));
  }

  /** Runs the last statement of a look-up, and throws if the generation has been dropped meanwhile. */
  protected async selectLast<Row>(text: string, values: unknown[]): Promise<Row[]> {
    const own = [this.row.id, this.row.generation];
    const rows = await select<Row>(this.pool, text, [...own, ...values]);
    // Asked afterwards, since a generation that is whole now was whole then.
    if ((await select(this.pool, sql.IS_KEPT, own)).length > 0) return rows;
    throw new SkillbeltError(
      'index-stale',
      'The skills index has been built twice since it was opened. Open it again.',
    );
  }
}
