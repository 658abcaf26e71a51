import type { PlacedPostings } from '../keywords/bm25.ts';
import type { IndexInfo } from '../store-contract.ts';
import { corrupt, decodeContainer, decodeHeader, encodeContainer, readIfExists } from './container.ts';
import { type Columns, SkillTable } from './skill-table.ts';
import type { TextColumn } from './text-column.ts';

const HEADER_BYTES = 16_384;

/** The name of a section that each segment has. The first segment's has no number. */
function sectionName(kind: 'postings' | 'skipTerms' | 'skipOffsets', segment: number): string {
  return `${kind}${segment || ''}`;
}

/** The parts of an index file, in order. */
export function encodeIndex(info: IndexInfo, columns: Columns): Uint8Array[] {
  const { names, descriptions, digests, lengths, segments, vectors, graph } = columns;
  const segmentOfRow = new Uint32Array(info.skills);
  const postingSections = segments.flatMap(({ postings, rows }, segment) => {
    for (const row of rows) segmentOfRow[row] = segment;
    return [
      [sectionName('postings', segment), postings.bytes],
      [sectionName('skipTerms', segment), postings.skipTerms],
      [sectionName('skipOffsets', segment), postings.skipOffsets],
    ] as const;
  });
  return encodeContainer(info, {
    names: names.bytes,
    namesEnds: names.ends,
    descriptions: descriptions.bytes,
    descriptionsEnds: descriptions.ends,
    digests: digests.bytes,
    digestsEnds: digests.ends,
    headLengths: lengths.head,
    fileLengths: lengths.file,
    segments: segmentOfRow,
    ...Object.fromEntries(postingSections),
    vectors: vectors.values,
    vectorScales: vectors.scales,
    graph: graph.bytes,
    graphLabels: graph.labels,
  });
}

function checkInfo(meta: unknown, location: string): IndexInfo {
  const info: IndexInfo = Object(meta);
  const { skills, threshold, retrievalLimit, model } = info;
  const counts = [skills, threshold, retrievalLimit - 1, model ? model.dimensions - 1 : 0];
  if (counts.every((count) => Number.isSafeInteger(count) && count >= 0)) return info;
  throw corrupt(location, 'its settings are not valid');
}

/** The settings of an index file, from its first bytes. */
export function peekIndex(file: string): IndexInfo | undefined {
  const start = readIfExists(file, HEADER_BYTES);
  return start && checkInfo(decodeHeader(start, file).meta, file);
}

/** Checks an index file and views its columns in place. */
export function decodeIndex(bytes: Uint8Array, location: string): SkillTable {
  const { meta, sections } = decodeContainer(bytes, location);
  const info = checkInfo(meta, location);
  const dimensions = info.model?.dimensions ?? 0;

  function view<View>(
    Type: { new (buffer: ArrayBufferLike, offset: number, length: number): View; BYTES_PER_ELEMENT: number },
    name: string,
    expected?: number,
  ): View {
    const section = sections[name];
    const length = (section?.length ?? 0) / Type.BYTES_PER_ELEMENT;
    if (!section || length !== (expected ?? Math.floor(length))) throw corrupt(location, `${name} has the wrong size`);
    return new Type(section.buffer, section.byteOffset, length);
  }
  const perRow = (name: string): Uint32Array => view<Uint32Array>(Uint32Array, name, info.skills);
  const raw = (name: string): Uint8Array => view<Uint8Array>(Uint8Array, name);
  const texts = (name: string): TextColumn => {
    const ends = perRow(`${name}Ends`);
    if (ends.some((end, row) => end < (ends[row - 1] ?? 0))) throw corrupt(location, `${name} overlap`);
    return { bytes: raw(name), ends };
  };
  const names = texts('names');
  // Format 1 has all its rows in one segment.
  const segmentOfRow = info.format === 1 ? new Uint32Array(info.skills) : perRow('segments');
  const segmentAt = ([segment, rows]: [number, number[]]): PlacedPostings => {
    const skipTerms = view<Uint32Array>(Uint32Array, sectionName('skipTerms', segment));
    const skipOffsets = view<Uint32Array>(Uint32Array, sectionName('skipOffsets', segment), skipTerms.length);
    const postings = { bytes: raw(sectionName('postings', segment)), skipTerms, skipOffsets };
    return { postings, rows: Uint32Array.from(rows) };
  };

  return new SkillTable(info, {
    names,
    descriptions: texts('descriptions'),
    digests: texts('digests'),
    lengths: { head: perRow('headLengths'), file: perRow('fileLengths') },
    segments: Array.from(
      Map.groupBy(segmentOfRow.keys(), (row) => segmentOfRow[row] ?? 0),
      segmentAt,
    ),
    vectors: {
      dimensions,
      values: view<Int8Array>(Int8Array, 'vectors', info.skills * dimensions),
      scales: view<Float32Array>(Float32Array, 'vectorScales', info.skills),
    },
    graph: { bytes: raw('graph'), labels: perRow('graphLabels') },
  });
}
