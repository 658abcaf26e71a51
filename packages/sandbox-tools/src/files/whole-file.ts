import { readFile, readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { PathFault } from '../jail/path-fault.ts';
import type { PinnedFile } from '../jail/pinned.ts';

const MAX_FILE_BYTES = 64 * 1024 * 1024;

/** Up to this size, handing a read or a write to another thread takes longer than doing it. */
export const SMALL_FILE_BYTES = 256 * 1024;

/** All the bytes of an open file. */
export async function readWhole({ fd, stats }: PinnedFile): Promise<Buffer> {
  requireSize(stats.size);
  return stats.size <= SMALL_FILE_BYTES ? readFileSync(fd) : promisify(readFile)(fd);
}

/** Refuses a file, or a result, that is too large to hold in memory. */
export function requireSize(bytes: number): void {
  if (bytes > MAX_FILE_BYTES)
    throw new PathFault('file-too-large', 'exceeds the limit of 64 MiB for this tool. Use another program on it.');
}
