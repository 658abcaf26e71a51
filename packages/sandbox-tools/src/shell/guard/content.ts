import { randomUUID } from 'node:crypto';
import {
  closeSync,
  constants,
  openSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  renameSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { lstatIfExists } from '@skillbelt/policy/internal/paths';
import { makeFolder, withFolder } from '../../jail/pinned.ts';

/** What is at a path, as git records it. `other` is a folder, a pipe, or a file that is too large or unreadable. */
export interface Content {
  kind: 'file' | 'executable' | 'link' | 'other';
  bytes: Buffer;
}

/** Paths, each with its content, or `undefined` where there is no file. */
export type Contents = ReadonlyMap<string, Content | undefined>;

/** No protected file or control file of git's is this large. */
const MAX_BYTES = 256 * 1024 * 1024;
const OTHER: Content = { kind: 'other', bytes: Buffer.alloc(0) };

/** Reads what is at a path, or returns `undefined` if nothing is. A link is read itself, and not followed. */
export function contentAt(path: string): Content | undefined {
  const stats = lstatIfExists(path);
  if (!stats) return undefined;
  if (stats.isSymbolicLink()) return { kind: 'link', bytes: readlinkSync(path, 'buffer') };
  if (!stats.isFile() || stats.size > MAX_BYTES || !(stats.mode & 0o400)) return OTHER;
  using stack = new DisposableStack();
  const fd = stack.adopt(openSync(path, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK), closeSync);
  return { kind: stats.mode & 0o100 ? 'executable' : 'file', bytes: readFileSync(fd) };
}

export function isSameContent(a: Content | undefined, b: Content | undefined): boolean {
  return a && b ? a.kind === b.kind && a.kind !== 'other' && a.bytes.equals(b.bytes) : a === b;
}

/** Lists the files and links at or below a path. No link is followed. */
export function filesBelow(path: string): string[] {
  const stats = lstatIfExists(path);
  if (!stats?.isDirectory()) return stats ? [path] : [];
  return readdirSync(path).flatMap((name) => filesBelow(join(path, name)));
}

/** Writes content to a real path atomically, without following any link. */
export async function putContent(path: string, { kind, bytes }: Content): Promise<void> {
  await makeFolder(dirname(path));
  await withFolder(dirname(path), (folder) => {
    const temporary = join(folder, `.skillbelt-${randomUUID()}`);
    if (kind === 'link') symlinkSync(bytes, temporary);
    else writeFileSync(temporary, bytes, { flag: 'wx', mode: kind === 'executable' ? 0o777 : 0o666 });
    renameSync(temporary, join(folder, basename(path)));
  });
}
