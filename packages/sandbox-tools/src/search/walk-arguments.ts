import { join } from 'node:path';
import { isFolder, isInside, relativeInside, toPosixPath } from '@skillbelt/policy/internal/paths';
import { repositoryOf } from '../jail/git-paths.ts';
import type { Jail } from '../jail/jail.ts';
import type { Visibility } from '../jail/visible-entries.ts';
import type { FileFilter } from './glob-pattern.ts';

const MAX_PRUNED = 200;

/** The ripgrep flags that choose which files a search visits. */
export function walkArguments(jail: Jail, { folder, names }: FileFilter, isVisible: Visibility): string[] {
  return [
    '--hidden',
    '--no-ignore-dot',
    '--glob=!.git',
    ...gitIgnoreArguments(jail, folder),
    ...ignoredFolders(jail, folder, isVisible).map((way) => `--glob=!/${way}/`),
    // A file type narrows the walk as a glob would, and leaves `.gitignore` in force.
    ...names.map((name) => `--type-add=wanted:${name}`),
    ...(names.length > 0 ? ['--type=wanted'] : []),
  ];
}

/** `.gitignore` counts before `git init` too. One above a skill's folder, such as a dotfiles' `*`, is not about it. */
function gitIgnoreArguments(jail: Jail, folder: string): string[] {
  if (!isInside(jail.workspace, folder)) return ['--no-require-git', '--no-ignore-parent'];
  if (repositoryOf(folder)) return [];
  return folder === jail.workspace ? ['--no-require-git', '--no-ignore-parent'] : ['--no-require-git'];
}

/** The folders that `.aiignore` names outright. Results are filtered anyway, so this only saves the time to search them. */
function ignoredFolders(jail: Jail, folder: string, isVisible: Visibility): string[] {
  const { rules, realWorkspace } = jail.ignorePolicy();
  return rules
    .filter(({ pattern }) => /^[\w./-]+$/.test(pattern))
    .slice(0, MAX_PRUNED)
    .map(({ pattern }) => toPosixPath(relativeInside(folder, join(realWorkspace, pattern)) ?? ''))
    .filter((way) => way && isFolder(join(folder, way)) && !isVisible(way, 'folder'));
}
