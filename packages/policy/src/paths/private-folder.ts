import { lstatSync, mkdirSync } from 'node:fs';

/**
 * Creates a folder that only this user can enter, and returns whether the folder at `path` is one. In a shared place
 * such as `/tmp`, another user may have created it first.
 */
export function makePrivateFolder(path: string): boolean {
  mkdirSync(path, { recursive: true, mode: 0o700 });
  const stats = lstatSync(path);
  return !process.getuid || (stats.isDirectory() && stats.uid === process.getuid() && (stats.mode & 0o077) === 0);
}
