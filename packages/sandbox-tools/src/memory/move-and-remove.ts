import { lstatSync, renameSync, rmdirSync, unlinkSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { basename, dirname, join, relative } from 'node:path';
import { SkillbeltError } from '@skillbelt/policy';
import { isInside, lstatIfExists } from '@skillbelt/policy/internal/paths';
import { PathFault } from '../jail/path-fault.ts';
import { makeFolder, withFolder } from '../jail/pinned.ts';
import type { MemoryJail } from './memory-jail.ts';

/** Deletes a checked note or folder, unless the jail refuses something in it. */
export async function removeNote(jail: MemoryJail, real: string): Promise<void> {
  for (const path of await changeableTree(jail, real)) {
    await withFolder(dirname(path), (folder) => {
      const entry = join(folder, basename(path));
      (lstatSync(entry).isDirectory() ? rmdirSync : unlinkSync)(entry);
    });
  }
}

/** Renames a checked note or folder. It never replaces one, and never moves a path out from under a rule. */
export async function moveNote(jail: MemoryJail, from: string, to: string): Promise<void> {
  if (isInside(from, to)) throw new PathFault('invalid-input', 'cannot be moved into itself.');
  for (const path of await changeableTree(jail, from)) jail.check(join(to, relative(from, path)), 'write');
  await makeFolder(dirname(to));
  await withFolder(dirname(from), (source) =>
    withFolder(dirname(to), (folder) => {
      const target = join(folder, basename(to));
      if (lstatIfExists(target))
        throw new SkillbeltError('file-exists', `${jail.display(to)} exists. Choose another name.`);
      renameSync(join(source, basename(from)), target);
    }),
  );
}

/** A path and all below it, contents before their folder. Throws if any of them is hidden or read-only. */
async function changeableTree(jail: MemoryJail, real: string): Promise<string[]> {
  if (real === jail.root) throw new PathFault('path-read-only', 'is the memory folder itself. Name a note in it.');
  jail.check(real, 'discover', 'A path in there');
  jail.check(real, 'write', 'A path in there');
  const names = lstatSync(real).isDirectory() ? await withFolder(real, (folder) => readdir(folder)) : [];
  const paths: string[] = [];
  for (const name of names) paths.push(...(await changeableTree(jail, join(real, name))));
  return [...paths, real];
}
