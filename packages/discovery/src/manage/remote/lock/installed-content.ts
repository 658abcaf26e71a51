import { basename } from 'node:path';
import { SkillbeltError } from '@skillbelt/policy';
import { isFolder, lstatIfExists, realPath } from '@skillbelt/policy/internal/paths';
import { GENERATED } from '../../install/allow-list.ts';
import { computedHash } from '../tree/computed-hash.ts';
import { folderTree } from '../tree/folder-tree.ts';
import { listFiles, loadListing, type PackageKind } from '../tree/list-files.ts';
import type { LoadedFile } from '../tree/source-tree.ts';

/** How an installed folder compares with a hash. */
export interface InstalledContent {
  status: 'unchanged' | 'changed' | 'missing';
  files: LoadedFile[];
  /** Links that lead nowhere or out of the folder, and devices. Each one is a change. */
  strays: string[];
  /** It is unchanged, and holds nothing of the user's that the hash does not cover, such as a `.git`. */
  expendable: boolean;
}

/** Reads a locked folder as it is now. */
export function installedContent(directory: string, kind: PackageKind, hash: string | undefined): InstalledContent {
  const unread = { files: [], strays: [], expendable: false };
  if (!isFolder(directory)) return { ...unread, status: lstatIfExists(directory) ? 'changed' : 'missing' };
  try {
    const listing = listFiles(folderTree(realPath(directory)), '', kind);
    const all = loadListing(listing);
    // Opening a folder in a file manager is no edit.
    const own = all.filter(({ path }) => !GENERATED.has(basename(path)));
    const match = (own.length < all.length ? [all, own] : [all]).find((files) => computedHash(files) === hash);
    const strays = listing.skipped.filter(({ reason }) => reason !== 'unhashed').map(({ path }) => path);
    const isSame = match !== undefined && strays.length === 0;
    const expendable = isSame && listing.skipped.every(({ path }) => GENERATED.has(basename(path)));
    return { status: isSame ? 'unchanged' : 'changed', files: match ?? own, strays, expendable };
  } catch (error) {
    // What is too large to list, or has a name that is never written, is not what was installed.
    if (error instanceof SkillbeltError) return { ...unread, status: 'changed' };
    throw error;
  }
}
