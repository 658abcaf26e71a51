import { SkillbeltError } from '@skillbelt/policy';
import type { IndexUpdate, SkillIndexStore, SkillRecord } from '../store-contract.ts';
import * as sql from './postgres-sql.ts';
import { type IndexRow, type PostgresClient, PostgresVersion, select, vectorText } from './postgres-version.ts';

export interface PostgresStoreOptions {
  /** A `Pool` of the `pg` package. It stays yours to end. */
  pool: PostgresClient & { connect(): Promise<PostgresClient & { release(destroy?: boolean): void }> };
  /** Keeps this catalog apart from others in the same tables. By default `default`. */
  namespace?: string;
}

const SKILLS_PER_STATEMENT = 100;

/** A store in PostgreSQL with pgvector, which scores keywords and vectors in the database. The first build makes its tables. */
export function postgresStore({ pool, namespace = 'default' }: PostgresStoreOptions): SkillIndexStore {
  const hasTables = async (): Promise<boolean> =>
    (await select<{ present: boolean }>(pool, sql.HAS_TABLES)).some(({ present }) => present);
  return {
    location: `PostgreSQL namespace ${JSON.stringify(namespace)}`,
    async read() {
      const [row] = (await hasTables()) ? await select<IndexRow>(pool, sql.READ_INDEX, [namespace]) : [];
      return row && new PostgresVersion(pool, row);
    },
    async write(update) {
      if (!(await hasTables())) await pool.query(sql.CREATE_TABLES);
      const client = await pool.connect();
      let committed = false;
      try {
        await client.query('BEGIN');
        await writeGeneration(client, namespace, update);
        await client.query('COMMIT');
        committed = true;
      } finally {
        // Closing the connection rolls back, also where it has failed.
        client.release(!committed);
      }
      // Until autovacuum comes by, the planner would take a freshly filled table for an empty one.
      if (!update.base) await pool.query('ANALYZE skillbelt_skills, skillbelt_terms');
    },
  };
}

async function writeGeneration(client: PostgresClient, namespace: string, update: IndexUpdate): Promise<void> {
  const { base, info, upserts, removals } = update;
  const [next] = await select<IndexRow>(client, sql.NEXT_GENERATION, [namespace]);
  if (base && !(base instanceof PostgresVersion && base.row.generation + 1 === next?.generation)) {
    throw new SkillbeltError(
      'index-conflict',
      `Another build changed the index in ${JSON.stringify(namespace)}. Build again.`,
    );
  }
  const run = (text: string, ...values: unknown[]): Promise<unknown> =>
    client.query(text, [next?.id, next?.generation, ...values]);
  const upsert = async (records: SkillRecord[]): Promise<void> => {
    const rows = records.map(({ name, description, digest, lengths, vector, terms }) => ({
      name,
      // PostgreSQL's text holds neither a NUL nor half of a surrogate pair.
      description: description.replace(/[\0\p{Surrogate}]/gu, '\ufffd'),
      digest,
      ...lengths,
      vector: vectorText(vector),
      terms: terms.map((term) => term | 0),
    }));
    await run(
      sql.RETIRE_NAMED,
      records.map(({ name }) => name),
    );
    await run(sql.INSERT_SKILLS, JSON.stringify(rows));
  };

  await (base ? run(sql.RETIRE_NAMED, removals) : run(sql.RETIRE_ALL));
  const batch: SkillRecord[] = [];
  for await (const record of upserts) {
    if (batch.push(record) === SKILLS_PER_STATEMENT) await upsert(batch.splice(0));
  }
  await upsert(batch);
  await run(sql.DROP_OLD);
  await run(sql.PUBLISH, JSON.stringify(info));
}
