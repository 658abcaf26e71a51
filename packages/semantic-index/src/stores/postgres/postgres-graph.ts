// Namespaces differ in their dimensions, so each has an HNSW graph of its own: a partial index of `skillbelt_skills`.
import { searchBreadth } from '../../vectors/graph.ts';
import { inTransaction, type PostgresPool, select, vectorText } from './postgres-client.ts';
import type { IndexRow } from './postgres-generation.ts';
import { CURRENT, GRAPH_PREFIX, IN_GENERATION } from './postgres-sql.ts';

/** Up to this many skills, the database compares every vector about as fast as it searches a graph. */
export const POSTGRES_SCAN_LIMIT = 2000;
// pgvector's own limits.
const MAX_GRAPH_DIMENSIONS = 4000;
const MAX_SEARCH_BREADTH = 1000;

/** Version 0.8 can search on past the rows that belong to another generation. */
const SUPPORTS_GRAPH = `
  SELECT FROM pg_extension WHERE extname = 'vector' AND string_to_array(extversion, '.')::integer[] >= '{0,8}'`;

/** It locks the namespace, and returns nothing if another build has come first. */
const CLAIM_GRAPH = `
  UPDATE skillbelt_indexes SET graph_since = (SELECT min(since) FROM skillbelt_skills WHERE ${CURRENT})
  WHERE id = $1 AND generation = $2 AND to_regclass('${GRAPH_PREFIX}' || id) IS NULL RETURNING graph_since AS since`;

const SCAN = `SELECT name FROM skillbelt_skills WHERE ${IN_GENERATION} ORDER BY embedding <=> $3, name LIMIT $4`;

/** A search must spell these as the index does. Half precision holds a vector's bytes exactly. */
function graphTerms({ id, info }: IndexRow, since: number): { key: string; rows: string } {
  const dimensions = Number(info.model?.dimensions);
  return {
    key: `(embedding::halfvec(${dimensions}))`,
    rows: `index_id = ${Number(id)} AND since >= ${Number(since)} AND vector_dims(embedding) = ${dimensions}`,
  };
}

/** Whether a generation should have a graph, can have one, and has none. */
export async function lacksGraph(pool: PostgresPool, { info, graphSince }: IndexRow): Promise<boolean> {
  if (graphSince !== undefined || info.skills <= POSTGRES_SCAN_LIMIT) return false;
  if (!info.model || info.model.dimensions > MAX_GRAPH_DIMENSIONS) return false;
  return (await select(pool, SUPPORTS_GRAPH)).length > 0;
}

/** Builds the graph of a published generation. Searches go on meanwhile, and compare every vector. */
export async function createGraph(pool: PostgresPool, row: IndexRow): Promise<void> {
  // The build slows down badly once the graph outgrows this memory. Parallel workers would take it from shared memory,
  // of which a container has little.
  const megabytes = Math.ceil((row.info.skills * (Number(row.info.model?.dimensions) * 2 + 1000)) / 1e6);
  const memory = `maintenance_work_mem = '${Math.min(1024, Math.max(64, megabytes))}MB'`;
  await inTransaction(pool, [memory, 'max_parallel_maintenance_workers = 0'], async (client) => {
    const [claim] = await select<{ since: number }>(client, CLAIM_GRAPH, [row.id, row.generation]);
    if (!claim) return;
    const { key, rows } = graphTerms(row, claim.since);
    await client.query(`
      CREATE INDEX ${GRAPH_PREFIX}${Number(row.id)} ON skillbelt_skills USING hnsw (${key} halfvec_cosine_ops)
      WITH (ef_construction = 128) WHERE ${rows}`);
  });
}

/** Drops a namespace's graph without holding up any reader. */
export async function dropGraph(pool: PostgresPool, { id }: IndexRow): Promise<void> {
  await pool.query(`DROP INDEX CONCURRENTLY IF EXISTS ${GRAPH_PREFIX}${Number(id)}`);
}

/** The names of about the `count` skills nearest to `vector`. */
export async function nearestNames(
  pool: PostgresPool,
  row: IndexRow,
  vector: Float32Array,
  count: number,
): Promise<string[]> {
  const values = [row.id, row.generation, vectorText(vector), count];
  const namesOf = (rows: { name: string }[]): string[] => rows.map(({ name }) => name);
  if (row.graphSince === undefined || count > MAX_SEARCH_BREADTH) return namesOf(await select(pool, SCAN, values));

  const { key, rows } = graphTerms(row, row.graphSince);
  const settings = [
    `hnsw.ef_search = ${Math.min(MAX_SEARCH_BREADTH, searchBreadth(row.info.skills))}`,
    'hnsw.iterative_scan = relaxed_order',
    // The planner overrates the cost of a broad search, and would sort the whole table or compile the query.
    'enable_sort = off',
    'jit = off',
  ];
  const search = `SELECT name FROM skillbelt_skills WHERE ${IN_GENERATION} AND ${rows} ORDER BY ${key} <=> $3 LIMIT $4`;
  return namesOf(await inTransaction(pool, settings, (client) => select(client, search, values)));
}
