// A segment's postings are stored in pages: the runs of bytes between its skip terms. A page holds whole terms, so a
// search reads one page of each segment for each of its terms.
import type { PlacedPostings } from '../../keywords/bm25.ts';
import type { Postings } from '../../keywords/postings.ts';
import type { Segment } from '../../keywords/segments.ts';
import { type PostgresClient, select } from './postgres-client.ts';
import { CURRENT, IN_GENERATION } from './postgres-sql.ts';

const PAGES_PER_STATEMENT = 20_000;

const READ_SEGMENTS = `
  SELECT json_build_object('id', id::text, 'names', names, 'headLengths', head_lengths, 'fileLengths', file_lengths)::text
    AS segment
  FROM skillbelt_segments WHERE ${IN_GENERATION}`;

const READ_ALL_PAGES = 'SELECT first_term, bytes FROM skillbelt_postings WHERE segment_id = $1';

const READ_PAGES_OF_TERMS = `
  SELECT segment::text, first_term, bytes FROM unnest($1::bigint[]) segment, unnest($2::bigint[]) term, LATERAL (
    SELECT first_term, bytes FROM skillbelt_postings WHERE segment_id = segment AND first_term <= term
    ORDER BY first_term DESC LIMIT 1
  ) page`;

const INSERT_SEGMENT = `
  INSERT INTO skillbelt_segments (index_id, since, names, head_lengths, file_lengths)
  SELECT $1, $2, $3, array_agg(head_length ORDER BY place), array_agg(file_length ORDER BY place)
  FROM unnest($3::text[]) WITH ORDINALITY AS given(name, place), LATERAL (
    SELECT head_length, file_length FROM skillbelt_skills WHERE ${CURRENT} AND name = given.name LIMIT 1
  ) skill RETURNING id`;

/** $2 is the bytes of many pages, and the three lists say each page's first term, start and length. */
const INSERT_PAGES = `
  INSERT INTO skillbelt_postings (segment_id, first_term, bytes)
  SELECT $1, first_term, substr($2::bytea, start + 1, length)
  FROM unnest($3::bigint[], $4::integer[], $5::integer[]) AS page(first_term, start, length)`;

const RETIRE_OTHERS = `UPDATE skillbelt_segments SET until = $2 WHERE ${CURRENT} AND id <> ALL ($3::bigint[])`;

/** A segment in the database, with the length of each of its skills. */
export interface StoredSegment extends Segment {
  id: string;
  headLengths: number[];
  fileLengths: number[];
}

interface Page {
  segment?: string;
  first_term: string;
  bytes: Uint8Array;
}

function joinPages(pages: Page[]): Postings {
  const ordered = [...new Map(pages.map((page) => [Number(page.first_term), page.bytes]))].sort(([a], [b]) => a - b);
  let end = 0;
  return {
    bytes: Buffer.concat(ordered.map(([, bytes]) => bytes)),
    skipTerms: Uint32Array.from(ordered, ([term]) => term),
    skipOffsets: Uint32Array.from(ordered, ([, { length }]) => {
      end += length;
      return end - length;
    }),
  };
}

/** The segments of one generation. Their postings stay in the database until one is loaded. */
export async function readSegments(
  client: PostgresClient,
  index: number,
  generation: number,
): Promise<StoredSegment[]> {
  const rows = await select<{ segment: string }>(client, READ_SEGMENTS, [index, generation]);
  return rows.map(({ segment }) => {
    const stored: Omit<StoredSegment, 'load'> = JSON.parse(segment);
    return { ...stored, load: async () => joinPages(await select<Page>(client, READ_ALL_PAGES, [stored.id])) };
  });
}

/** Of each segment, the pages that would hold `terms`. */
export async function readPostingsOf(
  client: PostgresClient,
  segments: { id: string; rows: Uint32Array }[],
  terms: number[],
): Promise<PlacedPostings[]> {
  const pages = await select<Page>(client, READ_PAGES_OF_TERMS, [segments.map(({ id }) => id), terms]);
  const bySegment = Map.groupBy(pages, ({ segment }) => segment);
  return segments.map(({ id, rows }) => ({ rows, postings: joinPages(bySegment.get(id) ?? []) }));
}

/** Makes `segments` those of a new generation, whose skills must be written already. */
export async function writeSegments(
  client: PostgresClient,
  index: number,
  generation: number,
  segments: (Segment | StoredSegment)[],
): Promise<void> {
  const unchanged = segments.flatMap((segment) => ('id' in segment ? [segment.id] : []));
  await client.query(RETIRE_OTHERS, [index, generation, unchanged]);
  for (const segment of segments.filter((each) => !('id' in each))) {
    const [added] = await select<{ id: string }>(client, INSERT_SEGMENT, [index, generation, segment.names]);
    const { bytes, skipTerms, skipOffsets } = await segment.load();
    for (let first = 0; first < skipTerms.length; first += PAGES_PER_STATEMENT) {
      const last = first + PAGES_PER_STATEMENT;
      const offsets = Array.from(skipOffsets.subarray(first, last));
      const [from = 0] = offsets;
      const to = skipOffsets[last] ?? bytes.length;
      await client.query(INSERT_PAGES, [
        added?.id,
        Buffer.from(bytes.subarray(from, to)),
        Array.from(skipTerms.subarray(first, last)),
        offsets.map((offset) => offset - from),
        offsets.map((offset, at) => (offsets[at + 1] ?? to) - offset),
      ]);
    }
  }
}
