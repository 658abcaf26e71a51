import type { Dirent } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { evaluateAiIgnorePath } from '@skillbelt/policy';
import { matchAiIgnore } from '@skillbelt/policy/internal/aiignore';
import { relativeInside, toPosixPath } from '@skillbelt/policy/internal/paths';
import { type Jail, unreadablePolicy } from './jail.ts';
import { withFolder } from './pinned.ts';

/** Whether the model may learn of a `/`-separated path below some folder. */
export type Visibility = (way: string, kind: 'file' | 'folder' | 'link') => boolean;

/** Decides what `.aiignore` hides below a real folder, for the length of one call, and tells the host once. */
export function visibilityBelow(jail: Jail, folder: string): Visibility {
  const policy = jail.ignorePolicy();
  if (policy.rules.length === 0) return () => true;
  const fromWorkspace = relativeInside(policy.realWorkspace, folder);
  if (policy.unreadable && fromWorkspace !== undefined) throw unreadablePolicy(policy);
  const prefix = fromWorkspace ? `${toPosixPath(fromWorkspace)}/` : '';
  const hidden = new Set<string>();
  return (way, kind) => {
    if (hidden.has(way)) return false;
    // A link, or a walk that starts above the workspace, needs the slower check that resolves the path.
    const { ignored, line } =
      fromWorkspace === undefined || kind === 'link'
        ? evaluateAiIgnorePath(policy, join(folder, way))
        : matchAiIgnore(policy, prefix + way, kind === 'folder');
    if (!ignored) return true;
    hidden.add(way);
    jail.suppressed({ path: join(folder, way), operation: 'discover', line });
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
