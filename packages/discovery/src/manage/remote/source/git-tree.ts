import { availableParallelism } from 'node:os';
import { indexedTree, type SourceTree, type TreeEntry } from '../tree/source-tree.ts';
import { readGit, runGit } from './run-git.ts';

const MAX_LINK_BYTES = 4096;
/** Decompressing this much takes about as long as starting another git. */
const BYTES_PER_PROCESS = 2 ** 20;
const READ_OBJECTS = ['cat-file', '--batch=%(objectsize)', '--buffer'];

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
  const idOf = (path: string): string => objects.get(path) as string;

  function read(paths: readonly string[]): Buffer[] {
    const ids = paths.map(idOf);
    return ids.length === 0 ? [] : splitObjects(readGit(repository, READ_OBJECTS, asLines(ids)), ids);
  }

  async function readInParallel(paths: readonly string[]): Promise<Buffer[]> {
    const contents = new Map<string, Buffer>();
    const sizes = new Map(paths.map((path) => [idOf(path), entries.get(path)?.size ?? 0]));
    const readShare = async (ids: string[]): Promise<void> => {
      const buffers = splitObjects(await runGit(repository, READ_OBJECTS, { input: asLines(ids) }), ids);
      for (const [index, id] of ids.entries()) contents.set(id, buffers[index] as Buffer);
    };
    await Promise.all(equalShares(sizes).map(readShare));
    return paths.map((path) => contents.get(idOf(path)) as Buffer);
  }

  const links = [...entries].filter(([, { type }]) => type === 'link');
  const targets = read(links.map(([path]) => path));
  for (const [index, [, link]] of links.entries()) link.target = String(targets[index]);
  return { ...indexedTree(entries, read), readInParallel };
}

/** Divides objects, given with their sizes, among as many processes as are worth starting. */
function equalShares(sizes: ReadonlyMap<string, number>): string[][] {
  const total = sizes.values().reduce((sum, size) => sum + size, 1);
  const count = Math.min(availableParallelism(), Math.ceil(total / BYTES_PER_PROCESS));
  let offset = 0;
  const shares = Map.groupBy(sizes.keys(), (id) => {
    offset += sizes.get(id) ?? 0;
    return Math.floor((offset / total) * count);
  });
  return [...shares.values()];
}

function asLines(ids: readonly string[]): string {
  return `${ids.join('\n')}\n`;
}

/** For each object, `cat-file --batch` writes a line with its size, then the object and a line feed. */
function splitObjects(output: Buffer, ids: readonly string[]): Buffer[] {
  let end = -1;
  return ids.map(() => {
    const start = output.indexOf('\n', end + 1) + 1;
    end = start + Number(output.toString('latin1', end + 1, start));
    return output.subarray(start, end);
  });
}
