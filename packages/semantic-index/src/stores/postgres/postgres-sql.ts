// A row of a skill or a segment belongs to the generations from `since` up to but not including `until`. A reader asks
// for its own generation, so a write never changes its answers.

/** The name of a namespace's HNSW index is this and the namespace's id. */
export const GRAPH_PREFIX = 'skillbelt_graph_';

/** A statement that returns a row if the table exists. */
export function hasTable(name: `skillbelt_${string}`): string {
  return `SELECT WHERE to_regclass('${name}') IS NOT NULL`;
}

/** It also adds what the tables of format 1 lack. */
export const CREATE_TABLES = `
  SELECT pg_advisory_xact_lock(hashtext('skillbelt_terms'));
  CREATE EXTENSION IF NOT EXISTS vector;
  CREATE TABLE IF NOT EXISTS skillbelt_indexes (
    id serial PRIMARY KEY, namespace text NOT NULL UNIQUE, generation integer NOT NULL DEFAULT 0, info json);
  ALTER TABLE skillbelt_indexes ADD COLUMN IF NOT EXISTS graph_since integer;
  CREATE TABLE IF NOT EXISTS skillbelt_skills (
    id bigserial PRIMARY KEY, index_id integer NOT NULL, since integer NOT NULL, until integer,
    name text COLLATE "C" NOT NULL, description text NOT NULL, digest text NOT NULL,
    head_length integer NOT NULL, file_length integer NOT NULL, embedding vector, UNIQUE (index_id, name, since));
  CREATE TABLE IF NOT EXISTS skillbelt_segments (
    id bigserial PRIMARY KEY, index_id integer NOT NULL, since integer NOT NULL, until integer,
    names text[] NOT NULL, head_lengths integer[] NOT NULL, file_lengths integer[] NOT NULL);
  CREATE TABLE IF NOT EXISTS skillbelt_postings (
    segment_id bigint NOT NULL, first_term bigint NOT NULL, bytes bytea NOT NULL, PRIMARY KEY (segment_id, first_term));
  ALTER TABLE skillbelt_postings ALTER COLUMN bytes SET STORAGE EXTERNAL`;

/** It reads `graph_since` through JSON, since a table of format 1 has no such column. */
export const READ_INDEX = `
  SELECT json_strip_nulls(json_build_object(
    'id', id, 'generation', generation, 'info', info,
    'graphSince', CASE WHEN to_regclass('${GRAPH_PREFIX}' || id) IS NOT NULL THEN to_json(stored) -> 'graph_since' END
  ))::text AS row FROM skillbelt_indexes stored WHERE namespace = $1`;

/** It also locks the namespace against other writers. */
export const NEXT_GENERATION = `
  INSERT INTO skillbelt_indexes AS old (namespace, generation) VALUES ($1, 1)
  ON CONFLICT (namespace) DO UPDATE SET generation = old.generation + 1 RETURNING id, generation`;

// In all that follow, $1 is the index and $2 the generation.
export const IN_GENERATION = 'index_id = $1 AND since <= $2 AND (until IS NULL OR until > $2)';
export const CURRENT = 'index_id = $1 AND until IS NULL';

/** Whether the generation is the present one or the one before it, and so still whole. */
export const IS_KEPT = 'SELECT FROM skillbelt_indexes WHERE id = $1 AND generation <= $2 + 1';

export const DIGESTS = `SELECT name, digest FROM skillbelt_skills WHERE ${IN_GENERATION}`;

/** $3 is the names, and $4 the request's vector. */
export const CANDIDATES = `
  SELECT name, description, nullif(1 - (embedding <=> $4), 'NaN') AS cosine
  FROM skillbelt_skills WHERE ${IN_GENERATION} AND name = ANY ($3)`;

export const RETIRE_ALL = `UPDATE skillbelt_skills SET until = $2 WHERE ${CURRENT}`;
export const RETIRE_NAMED = `${RETIRE_ALL} AND name = ANY ($3)`;

export const INSERT_SKILLS = `
  INSERT INTO skillbelt_skills (index_id, since, name, description, digest, head_length, file_length, embedding)
  SELECT $1, $2, name, description, digest, head, file, vector::vector
  FROM json_to_recordset($3) AS record(name text, description text, digest text, head integer, file integer, vector text)`;

export const DROP_OLD = `
  WITH skills AS (DELETE FROM skillbelt_skills WHERE index_id = $1 AND until < $2),
  segments AS (DELETE FROM skillbelt_segments WHERE index_id = $1 AND until < $2 RETURNING id)
  DELETE FROM skillbelt_postings WHERE segment_id = ANY (ARRAY(SELECT id FROM segments))`;

export const PUBLISH = 'UPDATE skillbelt_indexes SET info = $3 WHERE id = $1 AND generation = $2';
