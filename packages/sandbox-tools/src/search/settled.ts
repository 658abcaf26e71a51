import { lstatSync } from 'node:fs';
import { join } from 'node:path';

/** File times come from a clock that can lag by one tick of the kernel. */
const CLOCK_TICK_MS = 12;

/**
 * Tells which files below `root` lie in folders that gained, lost and renamed nothing since `time`. ripgrep opens by
 * path, so elsewhere a link could have been swapped in and out again while it ran.
 */
export function settledSince(time: number, root: string, ways: readonly string[]): (way: string) => boolean {
  // Deepest first, so that a swap during these checks shows in a parent that is checked later.
  const folders = [...new Set(ways.flatMap(foldersAbove))].sort((a, b) => b.length - a.length);
  const changed = new Set(folders.filter((folder) => changeTime(join(root, folder)) >= time - CLOCK_TICK_MS));
  return (way) => changed.size === 0 || !foldersAbove(way).some((folder) => changed.has(folder));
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
