import { randomUUID } from 'node:crypto';
import {
  accessSync,
  closeSync,
  constants,
  fchmodSync,
  fchownSync,
  fdatasync,
  fstatSync,
  openSync,
  readdirSync,
  renameSync,
  rmSync,
  type Stats,
  writeFile,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { errorCode } from '@skillbelt/policy/internal/errors';
import { lstatIfExists } from '@skillbelt/policy/internal/paths';
import { PathFault } from '../jail/path-fault.ts';
import { makeFolder, withFolder } from '../jail/pinned.ts';
import { SMALL_FILE_BYTES } from './whole-file.ts';

const TEMPORARY_NAME = /^\.skillbelt-[\da-f-]{36}\.tmp$/;

/**
 * Puts `content` at a checked, real path through a temporary file and a rename, so that a crash leaves the old content
 * or the new. `before` is the file that the change is based on; the write is refused if that is no longer there.
 */
export async function replaceFile(real: string, content: Buffer, before?: Stats, signal?: AbortSignal): Promise<Stats> {
  await makeFolder(dirname(real));
  return withFolder(dirname(real), async (folder) => {
    const target = join(folder, basename(real));
    const temporary = join(folder, `.skillbelt-${randomUUID()}.tmp`);
    if (before) requireWritable(target, before);
    try {
      const written = await writeNew(temporary, content, before);
      signal?.throwIfAborted();
      if (!isSameFile(before, lstatIfExists(target))) throw changedFault();
      renameSync(temporary, target);
      return written;
    } catch (error) {
      rmSync(temporary, { force: true });
      throw error;
    }
  });
}

/** Removes the temporary files that a kill left in a real folder. Hold its lock, so that none of them is in use. */
export function removeLeftovers(real: string): Promise<void> {
  return withFolder(real, (folder) => {
    for (const name of readdirSync(folder)) {
      if (TEMPORARY_NAME.test(name)) ifPermitted(() => rmSync(join(folder, name), { force: true }));
    }
  });
}

/** The refusal to overwrite what the model has not seen. */
export function changedFault(): PathFault {
  return new PathFault('file-changed', 'has changed since it was read. Read it again, then redo the change.');
}

/** The note for the model when the replaced file had other hard links. */
export function hardLinkNote(before: Stats | undefined): string | false {
  return (
    (before?.nlink ?? 1) > 1 && 'The file had other hard links. Only this name changed; they keep the old content.'
  );
}

/** A rename needs no permission on the file itself, so it would get round a read-only mode. */
function requireWritable(target: string, { mode }: Stats): void {
  if (!(mode & 0o222)) throw new PathFault('path-read-only', 'has a read-only mode. Ask the user before changing it.');
  accessSync(target, constants.W_OK);
}

async function writeNew(path: string, content: Buffer, like: Stats | undefined): Promise<Stats> {
  const fd = openSync(path, 'wx', like ? 0o600 : 0o666);
  try {
    if (content.length <= SMALL_FILE_BYTES) writeFileSync(fd, content);
    else await promisify(writeFile)(fd, content);
    if (like) {
      if (!ifPermitted(() => fchownSync(fd, like.uid, like.gid))) ifPermitted(() => fchownSync(fd, -1, like.gid));
      ifPermitted(() => fchmodSync(fd, like.mode & 0o777));
      // Without the sync, a power cut after the rename could leave an empty file in place of the old one.
      await promisify(fdatasync)(fd);
    }
    return fstatSync(fd);
  } finally {
    closeSync(fd);
  }
}

/** Whether a change was made. Only root may give a file away, and some mounts have neither owners nor modes. */
function ifPermitted(change: () => void): boolean {
  try {
    change();
    return true;
  } catch (error) {
    if (['EPERM', 'EINVAL', 'ENOTSUP', 'ENOSYS'].includes(errorCode(error) ?? '')) return false;
    throw error;
  }
}

function isSameFile(a: Stats | undefined, b: Stats | undefined): boolean {
  return a?.ino === b?.ino && a?.size === b?.size && a?.mtimeMs === b?.mtimeMs;
}
