import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isFolder } from './containment.ts';

/** The nearest folder at or above `folder` that holds a repository. An empty `.git` folder is none. */
export function repositoryTop(folder: string): string | undefined {
  const git = join(folder, '.git');
  if (existsSync(git) && (existsSync(join(git, 'HEAD')) || !isFolder(git))) return folder;
  return dirname(folder) === folder ? undefined : repositoryTop(dirname(folder));
}
