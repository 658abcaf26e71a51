import { MAX_COUNT } from '../keywords/postings.ts';

// A skill's row belongs to the generations from `since` up to but not including `until`. A reader asks for its own
// generation, so a write never changes its answers.

export const HAS_TABLES = `SELECT to_regclass('skillbelt_terms') IS NOT NULL AS present`;

export const CREATE_TABLES = `
  SELECT pg_advisory_xact_lock(hashtext('skillbelt_terms'));
  CREATE EXTENSION IF NOT EXISTS vector;
  CREATE TABLE IF NOT EXISTS skillbelt_indexes (
    id serial PRIMARY KEY, namespace text NOT NULL UNIQUE, generation integer NOT NULL DEFAULT 0, info json,
    head_average float8, file_average float8);
  CREATE TABLE IF NOT EXISTS skillbelt_skills (
    id bigserial PRIMARY KEY, index_id integer NOT NULL, since integer NOT NULL, until integer,
    name text COLLATE "C" NOT NULL, description text NOT NULL, digest text NOT NULL,
    head_length integer NOT NULL, file_length integer NOT NULL, embedding vector, UNIQUE (index_id, name, since));
  CREATE TABLE IF NOT EXISTS skillbelt_terms (
    skill_id bigint NOT NULL, index_id integer NOT NULL, term integer NOT NULL, count smallint NOT NULL,
    PRIMARY KEY (index_id, term, skill_id) INCLUDE (count));
  CREATE INDEX IF NOT EXISTS skillbelt_terms_skill ON skillbelt_terms USING brin (skill_id) WITH (autosummarize = on)`;

export const READ_INDEX = `
  SELECT id, generation, info::text, head_average, file_average FROM skillbelt_indexes WHERE namespace = $1`;

/** It also locks the namespace against other writers. */
export const NEXT_GENERATION = `
  INSERT INTO skillbelt_indexes AS old (namespace, generation) VALUES ($1, 1)
  ON CONFLICT (namespace) DO UPDATE SET generation = old.generation + 1 RETURNING id, generation`;

// In all that follow, $1 is the index and $2 the generation.
const IN_GENERATION = 'skill.index_id = $1 AND since <= $2 AND (until IS NULL OR until > $2)';

/** Whether the generation is the present one or the one before it, and so still whole. */
export const IS_KEPT = 'SELECT FROM skillbelt_indexes WHERE id = $1 AND generation <= $2 + 1';

export const DIGESTS = `SELECT name, digest FROM skillbelt_skills skill WHERE ${IN_GENERATION}`;

export const RETIRE_ALL = 'UPDATE skillbelt_skills SET until = $2 WHERE index_id = $1 AND until IS NULL';
export const RETIRE_NAMED = `${RETIRE_ALL} AND name = ANY ($3)`;

export const INSERT_SKILLS = `
  WITH given AS (
    SELECT * FROM json_to_recordset($3)
    AS record(name text, description text, digest text, head integer, file integer, vector text, terms integer[])
  ), added AS (
    INSERT INTO skillbelt_skills (index_id, since, name, description, digest, head_length, file_length, embedding)
    SELECT $1, $2, name, description, digest, head, file, vector::vector FROM given RETURNING id, name
  )
  INSERT INTO skillbelt_terms (skill_id, index_id, term, count)
  SELECT id, $1, term, least(count(*), ${MAX_COUNT}) FROM added JOIN given USING (name), unnest(terms) term
  GROUP BY term, id ORDER BY term`;

export const DROP_OLD = `
  WITH dropped AS (DELETE FROM skillbelt_skills WHERE index_id = $1 AND until < $2 RETURNING id)
  DELETE FROM skillbelt_terms WHERE skill_id IN (SELECT id FROM dropped)`;

export const PUBLISH = `
  UPDATE skillbelt_indexes SET info = $3, (head_average, file_average) = (
    SELECT avg(head_length), avg(file_length) FROM skillbelt_skills skill WHERE ${IN_GENERATION}
  ) WHERE id = $1`;

/** $3 is the terms, $4 the number of skills, $5 the vector, $6 the count and $7 the names to include. */
export const SEARCH = `
  WITH keywords AS (
    SELECT id, name, sum(
      weight * ln(1 + ($4::float8 - holders + 0.5) / (holders + 0.5))
      * count * (k1 + 1) / (count + k1 * (1 - b + b * length / average))
      ORDER BY term
    ) AS score
    FROM json_to_recordset($3) AS asked(term integer, weight float8, field text, k1 float8, b float8, average float8),
    LATERAL (
      SELECT id, name, count, count(*) OVER () AS holders,
        CASE field WHEN 'head' THEN head_length ELSE file_length END AS length
      FROM skillbelt_terms posting JOIN skillbelt_skills skill ON id = skill_id
      WHERE posting.index_id = $1 AND posting.term = asked.term AND ${IN_GENERATION}
    ) AS holder
    GROUP BY id, name
  ), chosen AS (
    (SELECT id FROM keywords ORDER BY score DESC, name LIMIT $6)
    UNION (
      SELECT id FROM skillbelt_skills skill WHERE ${IN_GENERATION} AND $5::vector IS NOT NULL
      ORDER BY embedding <=> $5, name LIMIT $6
    )
    UNION SELECT id FROM skillbelt_skills skill WHERE ${IN_GENERATION} AND name = ANY ($7)
  )
  SELECT skill.name, description, coalesce(score, 0) AS keywords, nullif(1 - (embedding <=> $5), 'NaN') AS cosine
  FROM chosen JOIN skillbelt_skills skill USING (id) LEFT JOIN keywords USING (id)`;
