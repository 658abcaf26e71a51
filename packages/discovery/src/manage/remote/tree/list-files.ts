import { SkillbeltError } from '@skillbelt/policy';
import { foldName } from '@skillbelt/policy/internal/aiignore';
import { quote } from '@skillbelt/skill-format/internal';
import { MAX_BYTES, MAX_DEPTH, MAX_ENTRIES } from '../../install/list-entries.ts';
import { childPath, type LoadedFile, resolvePath, type SourceTree, type TreeEntry } from './source-tree.ts';

/** The folders that `computedHash` does not cover. */
const UNHASHED_FOLDERS = new Set(['.git', '__pycache__', '__pypackages__']);
const MAX_BYTES_AT_ONCE = 2 ** 30;

/** What is fetched, locked and installed as one folder. */
export type PackageKind = 'skill' | 'plugin';

/** An entry of a skill or plugin that is not copied. */
export interface SkippedEntry {
  path: string;
  reason: 'unhashed' | 'broken-link' | 'link-outside' | 'submodule-or-device';
}

/** A file of a skill or plugin. `from` is its path in the tree. */
interface ListedFile extends Omit<LoadedFile, 'bytes'> {
  from: string;
  size: number;
  /** It is reached by a link to another folder of the source. */
  borrowed: boolean;
}

/** What a skill or plugin holds, before any of it is read. */
export interface Listing {
  tree: SourceTree;
  files: ListedFile[];
  skipped: SkippedEntry[];
}

/** Lists the files below `root` that the hash covers. A link inside the tree counts as its target. */
export function listFiles(
  tree: SourceTree,
  root: string,
  kind: PackageKind,
  omits?: (path: string) => boolean,
): Listing {
  const listing: Listing = { tree, files: [], skipped: [] };
  let [count, bytes] = [0, 0];
  const refuse = (excess: string): never => {
    throw new SkillbeltError('bundle-too-large', `It holds ${excess}, which is too much for one ${kind}.`);
  };

  function visit(folder: string, prefix: string, above: string[], isBorrowed: boolean): void {
    if (above.length > MAX_DEPTH) refuse(`folders more than ${MAX_DEPTH} deep`);
    for (const [name, own] of tree.list(folder)) {
      const [path, here] = [childPath(prefix, name), childPath(folder, name)];
      if (omits?.(path)) continue;
      if (++count > MAX_ENTRIES) refuse('more than 10,000 files and folders');
      const found = own.type === 'link' ? resolvePath(tree, here) : { path: here, entry: own };
      if (isUnhashed(name, typeof found === 'object' ? found.entry : own, kind)) {
        listing.skipped.push({ path, reason: 'unhashed' });
      } else if (found === 'outside') listing.skipped.push({ path, reason: 'link-outside' });
      else if (!found || above.includes(found.path)) listing.skipped.push({ path, reason: 'broken-link' });
      else if (found.entry.type === 'other') listing.skipped.push({ path, reason: 'submodule-or-device' });
      else {
        refuseUnsafeName(name, path);
        const { type, size, executable = false } = found.entry;
        const borrowed = isBorrowed || (root !== '' && !found.path.startsWith(`${root}/`));
        if (type === 'folder') visit(found.path, path, [...above, found.path], borrowed);
        else listing.files.push({ path, from: found.path, size, executable, borrowed });
        bytes += size;
        if (bytes > MAX_BYTES) refuse('more than 256 MiB');
      }
    }
  }

  visit(root, '', [root], false);
  listing.files.sort((a, b) => (a.path < b.path ? -1 : 1));
  return listing;
}

function isUnhashed(name: string, { type }: TreeEntry, kind: PackageKind): boolean {
  // A `.git` file would make the user's git take its configuration from a folder of the skill.
  if (name === '.git') return true;
  return (kind === 'skill' && name === 'metadata.json') || (type === 'folder' && UNHASHED_FOLDERS.has(name));
}

/** Git stores any name that it is handed, `..` included. */
function refuseUnsafeName(name: string, path: string): void {
  const isSpecial = /^\.{0,2}$|[\\\0]|^git~\d$/i.test(name) || (process.platform === 'win32' && name.includes(':'));
  if (isSpecial || (name.includes('.') && foldName(name) === '.git')) {
    throw new SkillbeltError('name-unsafe', `It holds ${quote(path)}, which cannot be written safely.`);
  }
}

/** The content of one listing. */
export function loadListing(listing: Listing): LoadedFile[] {
  const paths = listing.files.map(({ from }) => from);
  return withContent(listing, byPath(paths, listing.tree.read(paths)));
}

/** The content of each listing, with one read of each tree. */
export async function loadListings(listings: readonly Listing[]): Promise<LoadedFile[][]> {
  const contents = new Map<SourceTree, Map<string, Buffer>>();
  for (const [tree, group] of Map.groupBy(listings, ({ tree }) => tree)) {
    const sizes = new Map(group.flatMap(({ files }) => files.map(({ from, size }) => [from, size])));
    if (sizes.values().reduce((sum, size) => sum + size, 0) > MAX_BYTES_AT_ONCE) {
      throw new SkillbeltError('bundle-too-large', 'Together these skills hold more than 1 GiB. Choose fewer at once.');
    }
    const paths = [...sizes.keys()];
    contents.set(tree, byPath(paths, await (tree.readInParallel ?? tree.read)(paths)));
  }
  return listings.map((listing) => withContent(listing, contents.get(listing.tree) ?? new Map()));
}

function byPath(paths: string[], buffers: Buffer[]): Map<string, Buffer> {
  return new Map(paths.map((path, index) => [path, buffers[index] as Buffer]));
}

function withContent({ files }: Listing, contents: Map<string, Buffer>): LoadedFile[] {
  return files.map(({ path, from, executable }) => ({ path, executable, bytes: contents.get(from) as Buffer }));
}
