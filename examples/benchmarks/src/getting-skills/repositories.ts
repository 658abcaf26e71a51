import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempDisposableSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { catalogOf, generated } from '../inputs.ts';
import type { SuiteContext } from '../suite.ts';

export const SKILLS_PER_REPOSITORY = 50;

/** The URL of a packed repository whose one commit holds the files of `checkout`. */
export function repositoryOf(context: SuiteContext, name: string, checkout: string): string {
  // `skills` restores from a file URL only if it ends in `.git`.
  const folder = generated(context, `${name}.git`, (gitDirectory) => {
    const git = (...args: string[]): unknown => execFileSync('git', [`--git-dir=${gitDirectory}`, ...args]);
    const identity = ['-c', 'user.name=Benchmark', '-c', 'user.email=benchmark@example.com'];
    git('init', '--quiet', '--bare', '--initial-branch=main');
    git(`--work-tree=${resolve(checkout)}`, 'add', '--all');
    git(`--work-tree=${resolve(checkout)}`, ...identity, 'commit', '--quiet', '--message', 'Add the skills');
    git('gc', '--quiet');
  });
  return pathToFileURL(folder).href;
}

/** The URLs of `count` repositories, each with other real skills. */
export function manyRepositories(context: SuiteContext, count: number): string[] {
  const catalog = catalogOf(context, count * SKILLS_PER_REPOSITORY);
  const names = readdirSync(catalog).sort();
  return Array.from({ length: count }, (_, index) => {
    using checkout = mkdtempDisposableSync(join(context.scratch, 'checkout-'));
    // Every `count`th skill, so that all repositories are of about one size.
    for (const name of names.filter((_, position) => position % count === index)) {
      cpSync(join(catalog, name), join(checkout.path, 'skills', name), { recursive: true });
    }
    return repositoryOf(context, `repository-${index}-of-${count}`, checkout.path);
  });
}
