import { join } from 'node:path';
import { isFolder, isInside, relativeInside, repositoryTop, toPosixPath } from '@skillbelt/policy/internal/paths';
import type { Jail } from '../jail/jail.ts';
import type { Visibility } from '../jail/visible-entries.ts';
import type { FileFilter } from './glob-pattern.ts';
import { entriesOf } from './unlisted-files.ts';

const MAX_PRUNED = 200;
const PLAIN_PATH = /^[\w./-]+$/;

/** The ripgrep flags that choose which files a search visits. */
export async function walkArguments(
  jail: Jail,
  { folder, names }: FileFilter,
  isVisible: Visibility,
): Promise<string[]> {
  return [
    '--hidden',
    '--no-ignore-dot',
    '--glob=!.git',
    ...gitIgnoreArguments(jail, folder),
    ...(await ignoredFolders(jail, folder, isVisible)).map((relativePath) => `--glob=!/${relativePath}/`),
    // A file type narrows the walk as a glob would, and leaves `.gitignore` in force.
    ...names.map((name) => `--type-add=wanted:${name}`),
    ...(names.length > 0 ? ['--type=wanted'] : []),
  ];
}

/**
 * `.gitignore` applies even before `git init`. One above a skill's folder, such as a dotfiles repository's `*`, is not
 * meant for the skill.
 */
function gitIgnoreArguments(jail: Jail, folder: string): string[] {
  if (!isInside(jail.workspace, folder)) return ['--no-require-git', '--no-ignore-parent'];
  if (repositoryTop(folder)) return [];
  return folder === jail.workspace ? ['--no-require-git', '--no-ignore-parent'] : ['--no-require-git'];
}

/**
 * The ignored folders that are direct entries, or that the workspace's `.aiignore` names outright. Results are filtered
 * anyway, so this only saves the time to search them.
 */
async function ignoredFolders(jail: Jail, folder: string, isVisible: Visibility): Promise<string[]> {
  const { rules, realWorkspace } = jail.ignoreRules('discover').policy;
  const named = rules
    .filter(({ pattern }) => PLAIN_PATH.test(pattern))
    .slice(0, MAX_PRUNED)
    .map(({ pattern }) => toPosixPath(relativeInside(folder, join(realWorkspace, pattern)) ?? ''))
    .filter((relativePath) => relativePath.includes('/') && isFolder(join(folder, relativePath)));
  const entries = (await entriesOf(folder)).filter((entry) => entry.isDirectory() && PLAIN_PATH.test(entry.name));
  return [...named, ...entries.slice(0, MAX_PRUNED).map(({ name }) => name)].filter(
    (relativePath) => !isVisible(relativePath, 'folder'),
  );
}
