import { readdir } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { SkillbeltError } from '@skillbelt/policy';
import { errorCode, errorMessage, nearNames } from '@skillbelt/policy/internal/errors';
import { isFolder } from '@skillbelt/policy/internal/paths';
import type { Jail } from './jail.ts';
import type { Operation } from './options.ts';
import { PathFault } from './path-fault.ts';
import { withFolder } from './pinned.ts';

/** Checks a model's path, runs `act` on the real one, and words any failure of the file system for the model. */
export async function atPath<Result>(
  jail: Jail,
  path: string,
  operation: Operation,
  act: (real: string) => Promise<Result>,
): Promise<Result> {
  const real = jail.check(path, operation);
  try {
    return await act(real);
  } catch (error) {
    if (error instanceof PathFault) throw new SkillbeltError(error.code, `${path} ${error.message}`);
    if (errorCode(error) === 'ENOENT') {
      const near = await nearPaths(jail, real).catch(() => []);
      const next = near.length > 0 ? `Did you mean ${near.join(' or ')}?` : 'Check the path by listing its folder.';
      throw new SkillbeltError('path-not-found', `${path} does not exist. ${next}`);
    }
    // Node's own message names the internal path that was opened, which means nothing to the model.
    const [, code, cause] = /^(E[A-Z]+): ([^,]+)/.exec(errorMessage(error)) ?? [];
    if (!code) throw error;
    throw new SkillbeltError(
      'file-system-error',
      `Cannot use ${path}: ${cause} (${code}). Go on without it, or tell the user.`,
    );
  }
}

/** Visible paths that are near the first missing part of `real`. */
async function nearPaths(jail: Jail, real: string): Promise<string[]> {
  const folder = dirname(real);
  if (jail.rootOf(folder) === undefined) return [];
  if (!isFolder(folder)) return nearPaths(jail, folder);
  const rules = jail.ignoreRules('discover');
  return nearNames(basename(real), await withFolder(folder, (pinned) => readdir(pinned)))
    .map((name) => join(folder, name))
    .filter((path) => !rules.evaluate(path).ignored)
    .map((path) => jail.display(path));
}
