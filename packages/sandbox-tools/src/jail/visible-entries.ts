import type { Dirent } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { FolderRules } from '@skillbelt/policy/internal/aiignore';
import type { Jail } from './jail.ts';
import { withFolder } from './pinned.ts';

/** Whether the model may learn of a `/`-separated path below some folder. */
export type Visibility = (relativePath: string, kind: 'file' | 'folder' | 'link') => boolean;

/**
 * Decides what is hidden below a real folder, for the length of one call, and tells the host once. With `isSearch`, what
 * other tools' ignore files name only to cut noise is left out too.
 */
export function visibilityBelow(jail: Jail, folder: string, { isSearch = false } = {}): Visibility {
  const rules = jail.ignoreRules('discover');
  const start = rules.at(folder);
  const closed = start.judge('-', false);
  if (closed?.unreadable) throw jail.denial(folder, closed);
  const reported = new Set<string>();
  // A folder that searches skip has no rules here.
  const folders = new Map<string, FolderRules | undefined>([['', start]]);

  function rulesAround(relativePath: string): [FolderRules | undefined, name: string] {
    const slash = relativePath.lastIndexOf('/');
    const parent = relativePath.slice(0, Math.max(slash, 0));
    if (!folders.has(parent)) {
      const [above, name] = rulesAround(parent);
      folders.set(parent, isSearch && above?.skippedBySearch(name, true) ? undefined : above?.enter(name));
    }
    return [folders.get(parent), relativePath.slice(slash + 1)];
  }

  return (relativePath, kind) => {
    const [around, name] = rulesAround(relativePath);
    if (!around) return false;
    const decision =
      kind === 'link' ? rules.evaluate(join(folder, relativePath)) : around.judge(name, kind === 'folder');
    if (!decision?.ignored) return !(isSearch && around.skippedBySearch(name, kind === 'folder'));
    if (!reported.has(relativePath)) {
      reported.add(relativePath);
      const { file, line } = decision;
      jail.suppressed({ path: join(folder, relativePath), operation: 'discover', file, line });
    }
    return false;
  };
}

/** The entries of a real folder that the model may see, by name. Each is judged only when it is reached. */
export async function visibleEntries(jail: Jail, folder: string): Promise<Iterable<Dirent>> {
  const isVisible = visibilityBelow(jail, folder);
  const entries = await withFolder(folder, (pinned) => readdir(pinned, { withFileTypes: true }));
  return (function* (): Iterable<Dirent> {
    for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      if (isVisible(entry.name, entry.isSymbolicLink() ? 'link' : entry.isDirectory() ? 'folder' : 'file')) yield entry;
    }
  })();
}
