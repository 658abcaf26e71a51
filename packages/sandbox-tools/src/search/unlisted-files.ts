// ripgrep lists neither links nor git-ignored files. These functions find those that a glob plainly asks for.
import { type Dirent, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { errorCode } from '@skillbelt/policy/internal/errors';
import { lstatIfExists, realPathIfPossible } from '@skillbelt/policy/internal/paths';
import type { Jail } from '../jail/jail.ts';
import { withFolder } from '../jail/pinned.ts';
import type { Visibility } from '../jail/visible-entries.ts';
import type { FileFilter } from './glob-pattern.ts';

/** How many folders are looked through for links when a search has found nothing else. */
const MAX_FOLDERS = 200;
const UNOPENED = new Set(['.git', 'node_modules']);

/** The files that a glob names with no wildcard. */
export function exactFiles(jail: Jail, { folder, exactPaths = [] }: FileFilter): string[] {
  return exactPaths.filter((relativePath) => {
    const parent = dirname(join(folder, relativePath));
    return realPathIfPossible(parent) === parent && leadsToVisibleFile(jail, join(folder, relativePath));
  });
}

/** The links to files that match a glob, in the folder that it starts with and, with `isDeep`, in the nearest below that. */
export async function linkedFiles(
  jail: Jail,
  { folder, start = '', matches }: FileFilter,
  { isVisible, isDeep }: { isVisible: Visibility; isDeep: boolean },
): Promise<string[]> {
  const found: string[] = [];
  const queue = [start];
  for (const parent of queue) {
    for (const entry of await entriesOf(join(folder, parent, '.'))) {
      const relativePath = parent + entry.name;
      if (entry.isSymbolicLink() && matches(relativePath) && leadsToVisibleFile(jail, join(folder, relativePath)))
        found.push(relativePath);
      const isOpened = isDeep && queue.length < MAX_FOLDERS && entry.isDirectory() && !UNOPENED.has(entry.name);
      if (isOpened && isVisible(relativePath, 'folder')) queue.push(`${relativePath}/`);
    }
  }
  return found;
}

/** A folder that is missing or cannot be read has no entries here; the search itself reports it. */
export function entriesOf(real: string): Promise<Dirent[]> {
  return withFolder(real, (pinned) => readdirSync(pinned, { withFileTypes: true })).catch((error: unknown) => {
    if (!errorCode(error)) throw error;
    return [];
  });
}

function leadsToVisibleFile(jail: Jail, path: string): boolean {
  try {
    return lstatIfExists(path) !== undefined && lstatIfExists(jail.check(path, 'discover'))?.isFile() === true;
  } catch (error) {
    if (!errorCode(error)) throw error;
    return false;
  }
}
