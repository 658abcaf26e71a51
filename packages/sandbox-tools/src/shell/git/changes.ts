import { lstatSync, readdirSync, type Stats } from 'node:fs';
import { join } from 'node:path';
import { lstatIfExists } from '@skillbelt/policy/internal/paths';
import { contentAt, isSameContent } from '../guard/content.ts';
import { itemsOf, type Query } from '../reach/confined-git.ts';
import type { PrivateView } from './private-view.ts';

/** One change that a git command made in its private view. */
export interface Change {
  path: string;
  action: 'put' | 'remove' | 'make-folder' | 'remove-folder';
}

const LIST_FOLDERS = `shopt -s dotglob nullglob; while IFS= read -r -d '' folder; do printf '%s\\0' "$folder"/*; done`;

/** Lists the changes in a view, in an order in which they can be applied. `query` must see that view. */
export async function findChanges(view: PrivateView, query: Query): Promise<Change[]> {
  const folders = [...view.overlays.keys()].flatMap((root) => writtenFolders(view, root));
  if (folders.every((folder) => readdirSync(view.after(folder)).length === 0)) return [];
  // A folder that was removed and made again hides all that it held. Only an extended attribute says so, which Node
  // cannot read, so the view itself is listed.
  const listing = await query(['bash', '-c', LIST_FOLDERS], { input: `${folders.join('\0')}\0` });
  if (listing === undefined) throw new Error('its result could not be read');
  const visible = new Set(itemsOf(listing));
  const changes: Change[] = [];

  function remove(path: string, stats: Stats): void {
    if (stats.isDirectory()) for (const [entry, old] of entriesOf(path)) remove(entry, old);
    changes.push({ path, action: stats.isDirectory() ? 'remove-folder' : 'remove' });
  }
  function entriesOf(folder: string): [string, Stats][] {
    return readdirSync(view.before(folder)).flatMap((name) => {
      const stats = lstatIfExists(view.before(join(folder, name)));
      return stats ? [[join(folder, name), stats] as [string, Stats]] : [];
    });
  }
  function compare(folder: string, existed: boolean): void {
    const written = new Set(readdirSync(view.after(folder)).map((name) => join(folder, name)));
    for (const name of existed ? readdirSync(view.before(folder)) : []) {
      const path = join(folder, name);
      const old = visible.has(path) || written.has(path) ? undefined : lstatIfExists(view.before(path));
      // A file that is newer than the view was made by somebody else, so git did not remove it.
      if (old && (view.before(path) !== path || !hasChanged(path, view))) remove(path, old);
    }
    for (const path of written) {
      const [now, old] = [lstatSync(view.after(path)), existed ? lstatIfExists(view.before(path)) : undefined];
      const isFile = now.isFile() || now.isSymbolicLink();
      // Anything else is overlayfs's mark for a deleted file, or a pipe or socket that a hook has left.
      const replaces = old && (old.isDirectory() ? !now.isDirectory() : !isFile);
      if (replaces) remove(path, old);
      if (now.isDirectory()) {
        if (!old?.isDirectory()) changes.push({ path, action: 'make-folder' });
        compare(path, old?.isDirectory() === true);
      } else if (
        isFile &&
        !(old?.size === now.size && isSameContent(contentAt(view.before(path)), contentAt(view.after(path))))
      ) {
        changes.push({ path, action: 'put' });
      }
    }
  }
  for (const root of view.overlays.keys()) compare(root, true);
  return changes;
}

/** Whether the real file at a path has been written since the view was made. */
export function hasChanged(path: string, { startedAt }: PrivateView): boolean {
  return lstatIfExists(path) !== undefined && lstatSync(path, { bigint: true }).ctimeNs > startedAt;
}

/** The folders at and below `folder` that existed, and in which the command has written. */
function writtenFolders(view: PrivateView, folder: string): string[] {
  const below = readdirSync(view.after(folder), { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && lstatIfExists(view.before(join(folder, entry.name)))?.isDirectory())
    .flatMap(({ name }) => writtenFolders(view, join(folder, name)));
  return [folder, ...below];
}
