import { lstatSync, readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { dirname, isAbsolute, join, relative } from 'node:path';
import { realPathIfPossible, toPosixPath } from '@skillbelt/policy/internal/paths';
import type { SourceTree, TreeEntry } from './source-tree.ts';

/** The tree below a real folder. Each of its folders is listed when it is first asked for. */
export function folderTree(root: string): SourceTree {
  const listings = new Map<string, Map<string, TreeEntry>>();
  const list = (folder: string): Map<string, TreeEntry> =>
    new Map(readdirSync(join(root, folder)).map((name) => [name, entryAt(join(root, folder, name))]));
  return {
    list: (folder) => listings.getOrInsertComputed(folder, list),
    read: (paths) => paths.map((path) => readFileSync(join(root, path))),
  };
}

function entryAt(path: string): TreeEntry {
  const stats = lstatSync(path);
  if (stats.isFile()) return { type: 'file', size: stats.size, executable: (stats.mode & 0o100) !== 0 };
  if (!stats.isSymbolicLink()) return { type: stats.isDirectory() ? 'folder' : 'other', size: 0 };
  const target = readlinkSync(path);
  const relativeTarget = isAbsolute(target) ? relative(dirname(path), realPathIfPossible(target)) : target;
  return { type: 'link', size: 0, target: toPosixPath(relativeTarget) };
}
