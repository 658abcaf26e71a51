import {
  closeSync,
  fchmodSync,
  fsyncSync,
  mkdirSync,
  openSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { STAGING } from '../../scan/own-names.ts';
import { ownerId } from './owner.ts';

/**
 * Writes a file so that a reader, or a crash, finds the old content or the new and never a part.
 * The file takes the permissions of `modeFrom`, by default those of the file that it replaces.
 */
export function writeFileAtomic(path: string, data: string | Uint8Array | Iterable<Uint8Array>, modeFrom = path): void {
  mkdirSync(dirname(path), { recursive: true });
  const mode = statSync(modeFrom, { throwIfNoEntry: false })?.mode;
  const staging = join(dirname(path), STAGING + ownerId());
  rmSync(staging, { force: true });
  try {
    const file = openSync(staging, 'wx', mode);
    try {
      if (mode !== undefined) fchmodSync(file, mode & 0o777);
      for (const chunk of typeof data === 'string' || data instanceof Uint8Array ? [data] : data) {
        writeFileSync(file, chunk);
      }
      fsyncSync(file);
    } finally {
      closeSync(file);
    }
    renameSync(staging, path);
  } finally {
    rmSync(staging, { force: true });
  }
}
