import { existsSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { lstatIfExists, readBounded, resolveInside } from '@skillbelt/policy/internal';

/** Enough for a folder of clones, or `vendor/name`. A walk of the whole tree would cost more than most commands. */
const DEPTH = 2;

/** The repositories that lie near the top of a folder, and the submodules of all of them. */
export function nestedRepositories(root: string): string[] {
  const near = foldersBelow(root, DEPTH).filter(isRepository);
  const found = new Set([root, ...near]);
  for (const top of found) for (const submodule of submodulesOf(top)) found.add(submodule);
  found.delete(root);
  return [...found];
}

function isRepository(folder: string): boolean {
  return existsSync(`${folder}/.git`);
}

function foldersBelow(folder: string, depth: number): string[] {
  if (depth === 0) return [];
  try {
    return readdirSync(folder, { withFileTypes: true })
      .filter((entry) => entry.isDirectory() && entry.name !== '.git' && entry.name !== 'node_modules')
      .flatMap(({ name }) => [join(folder, name), ...foldersBelow(join(folder, name), depth - 1)]);
  } catch {
    // Another user's folder, such as a database's volume, must not stop every command.
    return [];
  }
}

function submodulesOf(top: string): string[] {
  const file = join(top, '.gitmodules');
  if (!lstatIfExists(file)?.isFile()) return [];
  const text = readBounded(file, 1024 * 1024).bytes.toString();
  return [...text.matchAll(/^[ \t]*path[ \t]*=[ \t]*"?([^"\r\n]+)/gm)]
    .map(([, path = '']) => resolve(top, path.trim()))
    .filter((path) => isRepository(path) && resolveInside(top, path) === path);
}
