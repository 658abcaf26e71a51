import { indexedTree, type SourceTree, type TreeEntry } from '../tree/source-tree.ts';
import { readGit } from './run-git.ts';

const MAX_LINK_BYTES = 4096;

/** The files of a commit, read from git's objects. Nothing is checked out, so no filter or attribute applies. */
export function gitTree(repository: string, commit: string): SourceTree {
  const entries = new Map<string, TreeEntry>();
  const objects = new Map<string, string>();
  const listing = readGit(repository, ['ls-tree', '-r', '-l', '-z', commit]).toString();
  for (const [, mode = '', id = '', size, path = ''] of listing.matchAll(/(\d+) \w+ (\w+) +(\S+)\t([^\0]*)\0/g)) {
    const bytes = Number(size) || 0;
    const type = mode.startsWith('100') ? 'file' : mode === '120000' && bytes <= MAX_LINK_BYTES ? 'link' : 'other';
    entries.set(path, { type, size: bytes, executable: mode === '100755' });
    objects.set(path, id);
  }
  const read = (paths: readonly string[]): Buffer[] =>
    readObjects(
      repository,
      paths.map((path) => objects.get(path) as string),
    );
  const links = [...entries].filter(([, { type }]) => type === 'link');
  const targets = read(links.map(([path]) => path));
  for (const [index, [, link]] of links.entries()) link.target = String(targets[index]);
  return indexedTree(entries, read);
}

/** `cat-file --batch` writes a line that ends in the size, then the object and a line feed. */
function readObjects(repository: string, ids: string[]): Buffer[] {
  if (ids.length === 0) return [];
  const output = readGit(repository, ['cat-file', '--batch=%(objectsize)', '--buffer'], `${ids.join('\n')}\n`);
  let end = -1;
  return ids.map(() => {
    const start = output.indexOf('\n', end + 1) + 1;
    end = start + Number(output.toString('latin1', end + 1, start));
    return output.subarray(start, end);
  });
}
