import { existsSync, readdirSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { errorCode } from '@skillbelt/policy/internal/errors';
import { readBounded } from '@skillbelt/policy/internal/limits';
import { isMissing, lstatIfExists, resolveInside } from '@skillbelt/policy/internal/paths';
import { gitControlPaths } from '../../jail/git-paths.ts';

/** Enough for a folder of clones, or `vendor/name`. A walk of the whole tree would cost more than most commands. */
const DEPTH = 2;
const SKIPPED = new Set(['.git', 'node_modules']);

/** The hooks and configuration of the repositories near the top of a folder, and of the submodules of all of them. */
export function nestedGitControlPaths(root: string, userDirectory: string): string[] {
  const repositories = new Set([root]);
  const closed: string[] = [];
  const visit = (folder: string, depth: number): void => {
    try {
      if (lstatIfExists(`${folder}/.git`)) repositories.add(folder);
      for (const entry of depth < DEPTH ? readdirSync(folder, { withFileTypes: true }) : []) {
        if (entry.isDirectory() && !SKIPPED.has(entry.name)) visit(folder + sep + entry.name, depth + 1);
      }
    } catch (error) {
      // A command could open up a folder that cannot be looked into now, so all of it is read-only.
      if (errorCode(error) === 'EACCES') closed.push(folder);
      else if (!isMissing(error)) throw error;
    }
  };
  visit(root, 0);
  for (const top of repositories) for (const submodule of submodulesOf(top)) repositories.add(submodule);
  repositories.delete(root);
  return [...closed, ...[...repositories].flatMap((top) => gitControlPaths(top, userDirectory))];
}

function submodulesOf(top: string): string[] {
  const file = join(top, '.gitmodules');
  if (!lstatIfExists(file)?.isFile()) return [];
  const text = readBounded(file, 1024 * 1024).bytes.toString();
  return [...text.matchAll(/^[ \t]*path[ \t]*=[ \t]*"?([^"\r\n]+)/gm)]
    .map(([, path = '']) => resolve(top, path.trim()))
    .filter((path) => existsSync(join(path, '.git')) && resolveInside(top, path) === path);
}
