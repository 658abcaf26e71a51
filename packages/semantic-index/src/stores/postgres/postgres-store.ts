import { SkillbeltError } from '@skillbelt/policy';
import { SegmentWriter } from '../../keywords/segments.ts';
import type { IndexUpdate, SkillIndexStore, SkillRecord } from '../../store-contract.ts';
import { inTransaction, type PostgresClient, type PostgresPool, select, vectorText } from './postgres-client.ts';
import { dropFormat1Terms, PostgresFormat1 } from './postgres-format-1.ts';
import type { IndexRow } from './postgres-generation.ts';
import { createGraph, dropGraph, lacksGraph } from './postgres-graph.ts';
import { readSegments, writeSegments } from './postgres-segments.ts';
import * as sql from './postgres-sql.ts';
import { PostgresVersion } from './postgres-version.ts';

/** The options of `postgresStore`. */
export interface PostgresStoreOptions {
  /** A `Pool` of the `pg` package. Skillbelt never ends it. */
  pool: PostgresPool;
  /** Keeps this catalog apart from others in the same tables. By default `default`. */
  namespace?: string;
}

const SKILLS_PER_STATEMENT = 500;

/** A store in PostgreSQL with pgvector, which a search reads only in small part. The first build makes its tables. */
export function postgresStore({ pool, namespace = 'default' }: PostgresStoreOptions): SkillIndexStore {
  const exists = async (table: `skillbelt_${string}`): Promise<boolean> =>
    (await select(pool, sql.hasTable(table))).length > 0;
  async function readRow(): Promise<IndexRow | undefined> {
    const [found] = await select<{ row: string }>(pool, sql.READ_INDEX, [namespace]);
    return found && JSON.parse(found.row);
  }

  return {
    location: `PostgreSQL namespace ${JSON.stringify(namespace)}`,
    async read() {
      const row = (await exists('skillbelt_indexes')) ? await readRow() : undefined;
      return row && (row.info.format === 1 ? new PostgresFormat1(pool, row) : new PostgresVersion(pool, row));
    },
    async write(update) {
      if (!(await exists('skillbelt_postings'))) await pool.query(sql.CREATE_TABLES);
      // Adding every vector to a graph takes many times as long as building the graph afterwards.
      const replaced = update.base ? undefined : await readRow();
      if (replaced) await dropGraph(pool, replaced);
      await inTransaction(pool, [], (client) => writeGeneration(client, namespace, update));

      const written = await readRow();
      if (written && (await lacksGraph(pool, written))) await createGraph(pool, written);
      // Until autovacuum comes by, the planner would take a freshly filled table for an empty one.
      if (!update.base) await pool.query('ANALYZE skillbelt_skills, skillbelt_segments, skillbelt_postings');
    },
  };
}

function skillRow({
  name,
  description,
  digest,
  lengths,
  vector,
}: SkillRecord): { name: string } & Record<string, unknown> {
  // PostgreSQL's text holds neither a NUL nor half of a surrogate pair.
  const storable = description.replace(/[\0\p{Surrogate}]/gu, '\ufffd');
  return { name, description: storable, digest, ...lengths, vector: vectorText(vector) };
}

async function writeGeneration(client: PostgresClient, namespace: string, update: IndexUpdate): Promise<void> {
  const { base, info, upserts, removals } = update;
  const [{ id, generation }] = (await select(client, sql.NEXT_GENERATION, [namespace])) as [IndexRow];
  if (base && !(base instanceof PostgresVersion && base.row.generation + 1 === generation)) {
    throw new SkillbeltError(
      'index-conflict',
      `Another build changed the index in ${JSON.stringify(namespace)}. Build again.`,
    );
  }
  const run = (text: string, ...values: unknown[]): Promise<unknown> => client.query(text, [id, generation, ...values]);
  const upsert = async (rows: { name: string }[]): Promise<void> => {
    const names = rows.map(({ name }) => name);
    if (base) await run(sql.RETIRE_NAMED, names);
    await run(sql.INSERT_SKILLS, JSON.stringify(rows));
  };

  await (base ? run(sql.RETIRE_NAMED, removals) : run(sql.RETIRE_ALL));
  const writer = new SegmentWriter();
  const batch: { name: string }[] = [];
  for await (const record of upserts) {
    writer.add(record.name, record.terms);
    if (batch.push(skillRow(record)) === SKILLS_PER_STATEMENT) await upsert(batch.splice(0));
  }
  await upsert(batch);
  const old = base ? await readSegments(client, id, generation) : [];
  await writeSegments(client, id, generation, await writer.finish(old, removals));
  await dropFormat1Terms(client, id, generation);
  await run(sql.DROP_OLD);
  await run(sql.PUBLISH, JSON.stringify(info));
}
