import { withLineFeeds } from './tree/computed-hash.ts';
import type { LoadedFile } from './tree/source-tree.ts';

/** One file that differs. `before` and `after` are its text, and both are absent for a binary file. */
export interface FileChange {
  /** The file's path, relative to the skill's folder. */
  path: string;
  /** How the file differs. */
  change: 'added' | 'modified' | 'deleted';
  /** The file's text before the change. */
  before?: string;
  /** The file's text after the change. */
  after?: string;
}

/** The differences between two sets of files, in path order. Line endings do not count, as in the hash. */
export function compareFiles(older: readonly LoadedFile[], newer: readonly LoadedFile[]): FileChange[] {
  const byPath = (files: readonly LoadedFile[]): Map<string, Buffer> =>
    new Map(files.map(({ path, bytes }) => [path, withLineFeeds(bytes)]));
  const [olds, news] = [byPath(older), byPath(newer)];
  return [...new Set([...olds.keys(), ...news.keys()])].sort().flatMap((path): FileChange[] => {
    const [before, after] = [olds.get(path), news.get(path)];
    if (before && after?.equals(before)) return [];
    const change = before && after ? 'modified' : after ? 'added' : 'deleted';
    const isBinary = before?.includes(0) || after?.includes(0);
    return [{ path, change, ...(!isBinary && { before: String(before ?? ''), after: String(after ?? '') }) }];
  });
}
