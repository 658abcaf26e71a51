// Format 1 has a row in `skillbelt_terms` for each term of each skill, and scores keywords in the database.
import type { IndexVersion, StoreCandidate, StoreQuery } from '../../store-contract.ts';
import { type PostgresClient, select, vectorText } from './postgres-client.ts';
import { PostgresGeneration } from './postgres-generation.ts';
import { hasTable, IN_GENERATION } from './postgres-sql.ts';

/** $3 is the terms, $4 the number of skills, $5 the vector, $6 the count and $7 the names to include. */
const SEARCH = `
  WITH keywords AS (
    SELECT id, name, sum(
      weight * ln(1 + ($4::float8 - holders + 0.5) / (holders + 0.5))
      * count * (k1 + 1) / (count + k1 * (1 - b + b * length / coalesce(nullif(average, 0), 1)))
      ORDER BY term
    ) AS score
    FROM json_to_recordset($3) AS asked(term integer, weight float8, field text, k1 float8, b float8),
    LATERAL (
      SELECT id, name, count, count(*) OVER () AS holders,
        CASE field WHEN 'head' THEN head_length ELSE file_length END AS length
      FROM skillbelt_terms JOIN skillbelt_skills USING (index_id)
      WHERE id = skill_id AND term = asked.term AND ${IN_GENERATION}
    ) AS holder,
    LATERAL (
      SELECT CASE field WHEN 'head' THEN head_average ELSE file_average END AS average
      FROM skillbelt_indexes WHERE id = $1
    ) AS averages
    GROUP BY id, name
  ), chosen AS (
    (SELECT id FROM keywords ORDER BY score DESC, name LIMIT $6)
    UNION (
      SELECT id FROM skillbelt_skills WHERE ${IN_GENERATION} AND $5::vector IS NOT NULL
      ORDER BY embedding <=> $5, name LIMIT $6
    )
    UNION SELECT id FROM skillbelt_skills WHERE ${IN_GENERATION} AND name = ANY ($7)
  )
  SELECT skill.name, description, coalesce(score, 0) AS keywords, nullif(1 - (embedding <=> $5), 'NaN') AS cosine
  FROM chosen JOIN skillbelt_skills skill USING (id) LEFT JOIN keywords USING (id)`;

const DROP_TERMS = `
  DELETE FROM skillbelt_terms WHERE index_id = $1
  AND skill_id IN (SELECT id FROM skillbelt_skills WHERE index_id = $1 AND until < $2)`;

/** Searches a generation of format 1, which the next build replaces. */
export class PostgresFormat1 extends PostgresGeneration implements IndexVersion {
  async search({ terms, vector, count, include }: StoreQuery): Promise<StoreCandidate[]> {
    // PostgreSQL's integers are signed.
    const asked = terms.map((term) => ({ ...term, term: term.term | 0 }));
    const values = [JSON.stringify(asked), this.info.skills, vectorText(vector), count, include];
    const rows = await this.selectLast<StoreCandidate>(SEARCH, values);
    return rows.map((row) => ({ ...row, cosine: row.cosine ?? undefined }));
  }
}

/** Deletes the terms of the skills that no reader can see any more. */
export async function dropFormat1Terms(client: PostgresClient, index: number, generation: number): Promise<void> {
  if ((await select(client, hasTable('skillbelt_terms'))).length > 0)
    await client.query(DROP_TERMS, [index, generation]);
}
