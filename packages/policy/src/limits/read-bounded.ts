import { closeSync, constants, fstatSync, openSync, readSync } from 'node:fs';
import { SkillbeltError } from '../errors/errors.ts';

/**
 * Reads at most the first `maxBytes` of a regular file, and also returns its full size. For a FIFO or a device it
 * throws, and never blocks.
 */
export function readBounded(path: string, maxBytes: number): { bytes: Buffer; size: number } {
  const fd = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  try {
    const stats = fstatSync(fd);
    if (!stats.isFile()) throw new SkillbeltError('not-a-file', 'it is not a regular file');
    const bytes = Buffer.allocUnsafe(Math.min(stats.size, maxBytes));
    return { bytes: bytes.subarray(0, readSync(fd, bytes)), size: stats.size };
  } finally {
    closeSync(fd);
  }
}
