import { mergePostings, PostingSorter, type RowMap } from './posting-sorter.ts';
import { type Postings, PostingWriter } from './postings.ts';

/** Postings are kept in segments of at most this many skills, so that a change rewrites only its own segment. */
export const SEGMENT_SKILLS = 10_000;
/** Bounds the memory of one sort, where the skills are unusually long. */
const SORTED_POSTINGS = 2 ** 24;

/** The postings of some skills. A posting's row is a place in `names`, which are in order. */
export interface Segment {
  names: string[];
  load(): Promise<Postings>;
}

/** A segment, and those of its skills that stay in the index. */
interface Part {
  segment: Segment;
  kept: string[];
}

/** A segment that is in memory. */
export function segmentOf(names: string[], postings: Postings): Segment {
  return { names, load: async () => postings };
}

/** Collects the terms of new and changed skills, and joins them with the segments of the index before. */
export class SegmentWriter {
  readonly #fresh: Segment[] = [];
  readonly #maxSkills: number;
  #sorter = new PostingSorter();
  #names: string[] = [];

  constructor(maxSkills = SEGMENT_SKILLS) {
    this.#maxSkills = maxSkills;
  }

  /** Skills must come in the order of their names. */
  add(name: string, terms: number[]): void {
    if (this.#names.length === this.#maxSkills || this.#sorter.size > SORTED_POSTINGS) this.#flush();
    this.#sorter.add(this.#names.push(name) - 1, terms);
  }

  /** The segments of the next index. Those of `old` that need no change are returned as they are, and not loaded. */
  async finish(old: Segment[], removals: string[]): Promise<Segment[]> {
    this.#flush();
    const gone = new Set([...removals, ...this.#fresh.flatMap(({ names }) => names)]);
    const parts: Part[] = [
      ...old.map((segment) => ({ segment, kept: segment.names.filter((name) => !gone.has(name)) })),
      ...this.#fresh.map((segment) => ({ segment, kept: segment.names })),
    ].filter(({ kept }) => kept.length > 0);

    const segments: Segment[] = [];
    while (parts.length > 0) {
      const [smallest, next] = parts.sort((a, b) => a.kept.length - b.kept.length) as [Part, Part?];
      if (next && smallest.kept.length + next.kept.length <= this.#maxSkills) {
        const segment = await merge(smallest, next);
        parts.splice(0, 2, { segment, kept: segment.names });
      } else {
        parts.shift();
        segments.push(smallest.kept.length < smallest.segment.names.length ? await merge(smallest) : smallest.segment);
      }
    }
    return segments;
  }

  #flush(): void {
    this.#fresh.push(segmentOf(this.#names, this.#sorter.finish()));
    this.#sorter = new PostingSorter();
    this.#names = [];
  }
}

/** One segment of the skills that two parts keep. */
async function merge(
  left: Part,
  right: Part = { segment: segmentOf([], new PostingWriter(0).finish()), kept: [] },
): Promise<Segment> {
  const names = [...left.kept, ...right.kept].sort();
  const places = new Map(names.map((name, place) => [name, place]));
  const rowsOf = ({ segment, kept }: Part): RowMap => {
    const stays = new Set(kept);
    return Int32Array.from(segment.names, (name) => (stays.has(name) ? (places.get(name) ?? -1) : -1));
  };
  const postings = mergePostings(await left.segment.load(), await right.segment.load(), rowsOf(left), rowsOf(right));
  return segmentOf(names, postings);
}
