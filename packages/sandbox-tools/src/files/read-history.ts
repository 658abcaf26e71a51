import { readSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import type { AccessOptions } from '../jail/options.ts';
import { ACCESS_OPTIONS } from '../jail/options.ts';
import type { PinnedFile } from '../jail/pinned.ts';
import { kind, type OptionKinds } from '../options/option-kinds.ts';
import { remembered } from '../remembered.ts';

const HEAD_BYTES = 64 * 1024;
const MAX_FILES = 10_000;

/** The version of each file that the model has seen, by real path. Start it as an empty `Map`. */
export type ReadHistory = Map<string, string>;

/** The options of `Read`, `Write` and `Edit`. */
export interface FileToolOptions extends AccessOptions {
  /** Ties `Write` to what `Read` has shown. Tools made one by one share a single history unless they are given one. */
  readHistory?: ReadHistory | undefined;
}

export const FILE_TOOL_OPTIONS: OptionKinds<FileToolOptions> = { ...ACCESS_OPTIONS, readHistory: kind.object };

/** The history of the tools that are given none. */
export const sharedHistory: ReadHistory = new Map();

/** The start of a file, which for most is all of it. */
export function readHead({ fd, stats }: PinnedFile): Buffer {
  const head = Buffer.allocUnsafe(Math.min(stats.size, HEAD_BYTES));
  return head.subarray(0, readSync(fd, head, 0, head.length, 0));
}

/** A mark that changes with the file. Timestamps are too coarse to rely on, so they only stand in for the unread rest. */
export function versionOf(stats: Pick<PinnedFile['stats'], 'size' | 'mtimeMs' | 'ino'>, content: Buffer): string {
  const rest = stats.size > HEAD_BYTES ? `${stats.ino}:${stats.mtimeMs}` : '';
  return `${stats.size}:${crc32(content.subarray(0, HEAD_BYTES))}:${rest}`;
}

/** Notes the version that the model has seen. Past the limit the oldest file is forgotten, and needs reading again. */
export function remember(history: ReadHistory, real: string, version: string): void {
  history.delete(real);
  remembered(history, real, () => version, MAX_FILES);
}
