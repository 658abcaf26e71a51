import { posix } from 'node:path';

/** One name in a folder of a source. `other` is a git submodule, a device or the like. */
export interface TreeEntry {
  type: 'file' | 'folder' | 'link' | 'other';
  size: number;
  executable?: boolean;
  /** Where a link leads. */
  target?: string;
}

/** The files of a commit, an archive or a folder. Paths have `/` between their parts, and the root is `''`. */
export interface SourceTree {
  list(folder: string): ReadonlyMap<string, TreeEntry>;
  /** Takes many files at once, since each call may start a process. */
  read(paths: readonly string[]): Buffer[];
  /** Reads as `read` does, on several cores. Only a tree that has to decompress its files has it. */
  readInParallel?(paths: readonly string[]): Promise<Buffer[]>;
}

/** A file whose content has been read. */
export interface LoadedFile {
  path: string;
  bytes: Buffer;
  executable: boolean;
}

const MAX_LINK_HOPS = 40;
const FOLDER: TreeEntry = { type: 'folder', size: 0 };

/** A tree whose entries are all known. The folders follow from their paths. */
export function indexedTree(entries: Iterable<[string, TreeEntry]>, read: SourceTree['read']): SourceTree {
  const folders = new Map<string, Map<string, TreeEntry>>();
  for (let [path, entry] of entries) {
    for (let isNew = true; isNew; entry = FOLDER) {
      const parent = parentOf(path);
      isNew = parent !== '' && !folders.has(parent);
      folders.getOrInsertComputed(parent, () => new Map()).set(path.slice(path.lastIndexOf('/') + 1), entry);
      path = parent;
    }
  }
  return { list: (folder) => folders.get(folder) ?? new Map(), read };
}

/** A tree of files that are in memory. */
export function memoryTree(files: readonly LoadedFile[]): SourceTree {
  const contents = new Map(files.map(({ path, bytes }) => [path, bytes]));
  return indexedTree(
    files.map(({ path, bytes, executable }) => [path, { type: 'file', size: bytes.length, executable }]),
    (paths) => paths.map((path) => contents.get(path) as Buffer),
  );
}

/** What is at `path` once its links are followed: undefined if nothing is, and `outside` if it leaves the tree. */
export function resolvePath(
  tree: SourceTree,
  path: string,
): { path: string; entry: TreeEntry } | 'outside' | undefined {
  const rest = path.split('/');
  let [current, entry, hops] = ['', FOLDER, 0];
  for (let name = rest.shift(); name !== undefined; name = rest.shift()) {
    if (name === '' || name === '.') continue;
    if (entry.type !== 'folder') return undefined;
    // A clone's `.git` is no part of its content, and its configuration may hold a token.
    if (name === '.git' || (name === '..' && current === '')) return 'outside';
    const next = name === '..' ? FOLDER : tree.list(current).get(name);
    if (next?.target === undefined) {
      if (!next) return undefined;
      [current, entry] = [name === '..' ? parentOf(current) : childPath(current, name), next];
    } else if (posix.isAbsolute(next.target)) return 'outside';
    else if (++hops > MAX_LINK_HOPS) return undefined;
    else rest.unshift(...next.target.split('/'));
  }
  return { path: current, entry };
}

/** The path that `path` leads to, if something of that `type` is there. */
export function findInTree(tree: SourceTree, path: string, type: 'file' | 'folder'): string | undefined {
  const found = resolvePath(tree, path);
  return typeof found === 'object' && found.entry.type === type ? found.path : undefined;
}

export function childPath(folder: string, name: string): string {
  return folder === '' || name === '' ? folder + name : `${folder}/${name}`;
}

export function parentOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/')));
}
