import type { IndexInfo } from '../store-contract.ts';
import { corrupt, decodeContainer, decodeHeader, encodeContainer, readIfExists } from './container.ts';
import { type Columns, SkillTable } from './skill-table.ts';
import type { TextColumn } from './text-column.ts';

const HEADER_BYTES = 16_384;

/** The parts of an index file, in order. */
export function encodeIndex(info: IndexInfo, columns: Columns): Uint8Array[] {
  const { names, descriptions, digests, lengths, postings, vectors, graph } = columns;
  return encodeContainer(info, {
    names: names.bytes,
    namesEnds: names.ends,
    descriptions: descriptions.bytes,
    descriptionsEnds: descriptions.ends,
    digests: digests.bytes,
    digestsEnds: digests.ends,
    headLengths: lengths.head,
    fileLengths: lengths.file,
    postings: postings.bytes,
    skipTerms: postings.skipTerms,
    skipOffsets: postings.skipOffsets,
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
  const skipTerms = view<Uint32Array>(Uint32Array, 'skipTerms');

  return new SkillTable(info, {
    names: texts('names'),
    descriptions: texts('descriptions'),
    digests: texts('digests'),
    lengths: { head: perRow('headLengths'), file: perRow('fileLengths') },
    postings: {
      bytes: raw('postings'),
      skipTerms,
      skipOffsets: view<Uint32Array>(Uint32Array, 'skipOffsets', skipTerms.length),
    },
    vectors: {
      dimensions,
      values: view<Int8Array>(Int8Array, 'vectors', info.skills * dimensions),
      scales: view<Float32Array>(Float32Array, 'vectorScales', info.skills),
    },
    graph: { bytes: raw('graph'), labels: perRow('graphLabels') },
  });
}
