import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isFolder, isInside, parentsOf } from './containment.ts';

/** The nearest folder at or above `folder` that holds a git repository. An empty `.git` folder does not count. */
export function repositoryTop(folder: string): string | undefined {
  const git = join(folder, '.git');
  if (existsSync(git) && (existsSync(join(git, 'HEAD')) || !isFolder(git))) return folder;
  return dirname(folder) === folder ? undefined : repositoryTop(dirname(folder));
}

/** The folders above a real folder, nearest first, up to the top of its repository. Outside a repository there are none. */
export function repositoryParents(folder: string): string[] {
  const top = repositoryTop(folder) ?? folder;
  return parentsOf(folder).filter((parent) => isInside(top, parent));
}
