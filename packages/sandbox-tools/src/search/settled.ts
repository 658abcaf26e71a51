import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import { forEachInSlices } from '../for-each-in-slices.ts';

/** File times come from a clock that can lag by one tick of the kernel. */
export const CLOCK_TICK_MS = 12;

/**
 * The files below `root` with a folder above them that gained, lost or renamed something since `time`. ripgrep opens by
 * path, so there a link could have been swapped in and out again while it ran.
 */
export async function unsettledSince<File extends { relativePath: string }>(
  time: number,
  root: string,
  files: readonly File[],
): Promise<File[]> {
  const folders = new Set<string>();
  await forEachInSlices(files, ({ relativePath }) => {
    for (const folder of foldersAbove(relativePath)) folders.add(folder);
  });
  const changed = new Set<string>();
  // Children before parents, so that a swap during these checks shows in a parent that is checked later.
  await forEachInSlices([...folders].reverse(), (folder) => {
    if (changeTime(join(root, folder)) >= time - CLOCK_TICK_MS) changed.add(folder);
  });
  return changed.size === 0
    ? []
    : files.filter(({ relativePath }) => foldersAbove(relativePath).some((folder) => changed.has(folder)));
}

/** The root first. */
function foldersAbove(relativePath: string): string[] {
  const folders = [''];
  for (let slash = relativePath.indexOf('/'); slash >= 0; slash = relativePath.indexOf('/', slash + 1))
    folders.push(relativePath.slice(0, slash));
  return folders;
}

function changeTime(folder: string): number {
  try {
    return lstatSync(folder).ctimeMs;
  } catch {
    return Number.POSITIVE_INFINITY;
  }
}
