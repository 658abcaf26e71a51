import { chmodSync, readdirSync, rmdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { lstatIfExists } from '@skillbelt/policy/internal/paths';
import { withFolder } from '../../jail/pinned.ts';
import { filesBelow } from './content.ts';

/** Gives the owner back the right to list and change a folder and its subfolders, which a command may have taken away. */
export function makeAccessible(path: string): void {
  const stats = lstatIfExists(path);
  if (!stats?.isDirectory() || stats.uid !== process.getuid?.()) return;
  if (~stats.mode & 0o700) chmodSync(path, stats.mode | 0o700);
  for (const entry of readdirSync(path, { withFileTypes: true })) {
    if (entry.isDirectory()) makeAccessible(join(path, entry.name));
  }
}

/** Removes a folder that holds no file at any depth, and then its parent if that is an empty dot folder such as `.vscode`. */
export async function removeIfNoFiles(path: string, roots: readonly string[]): Promise<void> {
  const parent = dirname(path);
  for (const folder of basename(parent).startsWith('.') ? [path, parent] : [path]) {
    const isRemovable = !roots.includes(folder) && lstatIfExists(folder)?.isDirectory();
    if (isRemovable && filesBelow(folder).length === 0) await removeFolders(folder);
  }
}

async function removeFolders(folder: string): Promise<void> {
  for (const name of readdirSync(folder)) await removeFolders(join(folder, name));
  await withFolder(dirname(folder), (parent) => rmdirSync(join(parent, basename(folder))));
}
