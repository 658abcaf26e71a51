import { readSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { crc32 } from 'node:zlib';
import type { AccessOptions } from '../jail/options.ts';
import { ACCESS_OPTIONS } from '../jail/options.ts';
import type { PinnedFile } from '../jail/pinned.ts';
import { kind, type OptionKinds } from '../options/option-kinds.ts';
import { remembered } from '../remembered.ts';

const HEAD_BYTES = 64 * 1024;
const MAX_FILES = 10_000;

/** A range of a file's bytes. `end` is exclusive, and infinite if the range reaches the end of the file. */
export type ByteRange = readonly [start: number, end: number];

/** All of a file. */
export const WHOLE_FILE: ByteRange = [0, Number.POSITIVE_INFINITY];

/** What the model has seen of each file, by real path. Start it as an empty `Map`. */
export type ReadHistory = Map<string, { version: string; seen: ByteRange[] }>;

/** The options of `Read`, `Write` and `Edit`. */
export interface FileToolOptions extends AccessOptions {
  /** Ties `Write` to what `Read` has shown. Give the same one to the tools of one conversation. Default: one for this tool alone. */
  readHistory?: ReadHistory | undefined;
}

export const FILE_TOOL_OPTIONS: OptionKinds<FileToolOptions> = { ...ACCESS_OPTIONS, readHistory: kind.object };

/** The start of a file, which for most is all of it. */
export function readHead({ fd, stats }: PinnedFile): Buffer {
  const head = Buffer.allocUnsafe(Math.min(stats.size, HEAD_BYTES));
  return head.subarray(0, readSync(fd, head, 0, head.length, 0));
}

/**
 * A value that changes when the file does. It digests the file's start, and relies on timestamps, which are coarse,
 * only for the rest.
 */
export function versionOf(stats: Pick<PinnedFile['stats'], 'size' | 'mtimeMs' | 'ino'>, content: Buffer): string {
  const rest = stats.size > HEAD_BYTES ? `${stats.ino}:${stats.mtimeMs}` : '';
  return `${stats.size}:${crc32(content.subarray(0, HEAD_BYTES))}:${rest}`;
}

/** Notes a part that the model has seen. Past the limit the oldest file is forgotten, and needs reading again. */
export function remember(history: ReadHistory, real: string, version: string, range?: ByteRange): void {
  const known = history.get(real);
  const ranges = [...(known?.version === version ? known.seen : []), ...(range ? [range] : [])];
  history.delete(real);
  remembered(history, real, () => ({ version, seen: merged(ranges) }), MAX_FILES);
}

/** Whether the model has seen every byte of this version. */
export function hasSeenWhole(history: ReadHistory, real: string, version: string): boolean {
  const known = history.get(real);
  return known?.version === version && isDeepStrictEqual(known.seen, [WHOLE_FILE]);
}

function merged(ranges: ByteRange[]): ByteRange[] {
  const result: [number, number][] = [];
  for (const [start, end] of ranges.sort((a, b) => a[0] - b[0])) {
    const last = result.at(-1);
    if (last && start <= last[1]) last[1] = Math.max(last[1], end);
    else result.push([start, end]);
  }
  return result;
}
