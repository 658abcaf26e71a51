import type { PlacedPostings } from '../keywords/bm25.ts';
import { SegmentWriter, segmentOf } from '../keywords/segments.ts';
import type { IndexUpdate, SkillRecord } from '../store-contract.ts';
import { unitScale, vectorAt } from '../vectors/vectors.ts';
import { type Columns, SkillTable } from './skill-table.ts';
import { byName, packTexts, textAt } from './text-column.ts';

interface Row extends Omit<SkillRecord, 'terms'> {
  scale: number;
  label: number;
}

function rowAt({ names, descriptions, digests, lengths, vectors, graph }: Columns, row: number): Row {
  return {
    name: textAt(names, row),
    description: textAt(descriptions, row),
    digest: textAt(digests, row),
    lengths: { head: lengths.head[row] ?? 0, file: lengths.file[row] ?? 0 },
    vector: vectorAt(vectors, row),
    scale: vectors.scales[row] ?? 0,
    label: graph.labels[row] ?? 0,
  };
}

/** The table after an update. It gives the same answers as a table that was built from nothing. */
export async function updateTable(base: SkillTable | undefined, update: IndexUpdate): Promise<SkillTable> {
  const writer = new SegmentWriter();
  const added: Row[] = [];
  for await (const { terms, ...record } of update.upserts) {
    writer.add(record.name, terms);
    added.push({ ...record, scale: record.vector ? unitScale(record.vector) : 0, label: 0 });
  }
  const gone = new Set([...update.removals, ...added.map(({ name }) => name)]);
  const old = base ? Array.from(base.columns.names.ends, (_, row) => rowAt(base.columns, row)) : [];
  const rows = [...old.filter(({ name }) => !gone.has(name)), ...added].sort(byName);

  const oldSegments = (base?.columns.segments ?? []).map(({ postings, rows: held }) =>
    segmentOf(
      Array.from(held, (row) => old[row]?.name ?? ''),
      postings,
    ),
  );
  const places = new Map(rows.map(({ name }, place) => [name, place]));
  const segments: PlacedPostings[] = [];
  for (const { names, load } of await writer.finish(oldSegments, update.removals)) {
    segments.push({ postings: await load(), rows: Uint32Array.from(names, (name) => places.get(name) ?? 0) });
  }
  const dimensions = update.info.model?.dimensions ?? 0;
  const values = new Int8Array(rows.length * dimensions);
  for (const [place, { vector }] of rows.entries()) if (vector) values.set(vector, place * dimensions);

  return new SkillTable(update.info, {
    names: packTexts(rows.map(({ name }) => name)),
    descriptions: packTexts(rows.map(({ description }) => description)),
    digests: packTexts(rows.map(({ digest }) => digest)),
    lengths: {
      head: Uint32Array.from(rows, ({ lengths }) => lengths.head),
      file: Uint32Array.from(rows, ({ lengths }) => lengths.file),
    },
    segments,
    vectors: { dimensions, values, scales: Float32Array.from(rows, ({ scale }) => scale) },
    graph: {
      bytes: base?.columns.graph.bytes ?? new Uint8Array(),
      labels: Uint32Array.from(rows, ({ label }) => label),
    },
  });
}
