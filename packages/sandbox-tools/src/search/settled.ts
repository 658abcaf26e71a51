import { lstatSync } from 'node:fs';
import { join } from 'node:path';

/** File times come from a clock that can lag by one tick of the kernel. */
export const CLOCK_TICK_MS = 12;

/**
 * The files below `root` with a folder above them that gained, lost or renamed something since `time`. ripgrep opens by
 * path, so there a link could have been swapped in and out again while it ran.
 */
export function unsettledSince<File extends { way: string }>(
  time: number,
  root: string,
  files: readonly File[],
): File[] {
  // Deepest first, so that a swap during these checks shows in a parent that is checked later.
  const folders = [...new Set(files.flatMap(({ way }) => foldersAbove(way)))].sort((a, b) => b.length - a.length);
  const changed = new Set(folders.filter((folder) => changeTime(join(root, folder)) >= time - CLOCK_TICK_MS));
  return changed.size === 0 ? [] : files.filter(({ way }) => foldersAbove(way).some((folder) => changed.has(folder)));
}

function foldersAbove(way: string): string[] {
  const folders = [''];
  for (let slash = way.indexOf('/'); slash >= 0; slash = way.indexOf('/', slash + 1)) folders.push(way.slice(0, slash));
  return folders;
}

function changeTime(folder: string): number {
  try {
    return lstatSync(folder).ctimeMs;
  } catch {
    return Number.POSITIVE_INFINITY;
  }
}
