import { join } from 'node:path';
import { AI_IGNORE_FILE } from '@skillbelt/policy/internal/aiignore';
import { isInside, toPosixPath } from '@skillbelt/policy/internal/paths';
import { gitControlPaths } from './git-paths.ts';
import { linksBelow } from './links-below.ts';

/** A repository's pointer file, hooks and configuration at any depth, also those of submodules and worktrees. */
const GIT_CONTROL = /\/\.git(?:$|\/(?:.*\/)?(?:hooks|config|config\.worktree|commondir|gitdir)(?:\/|$))/s;

/** What steers the agent, or runs outside the jail later, and so must not be the model's to change. */
export function projectControlPaths(roots: readonly string[], userDirectory: string): string[] {
  const agentFolders = [...roots, userDirectory].map((root) => join(root, '.agents'));
  return [
    ...roots.map((root) => join(root, AI_IGNORE_FILE)),
    ...agentFolders.flatMap((folder) => [folder, ...linksBelow(folder, 2)]),
    ...roots.flatMap((root) => gitControlPaths(root, userDirectory)),
  ];
}

/** Whether any spelling of a path lies in a protected one, or names the hooks or configuration of any repository. */
export function isProtected(spellings: readonly string[], protectedPaths: readonly string[]): boolean {
  const guarded = protectedPaths.map(fold);
  return spellings
    .map(fold)
    .some((path) => GIT_CONTROL.test(toPosixPath(path)) || guarded.some((other) => isInside(other, path)));
}

/**
 * One form for all the names that some file system takes for the same: letter case, invisible characters, and Windows'
 * streams and trailing dots. It applies on every platform, since any of them can mount such a file system.
 */
function fold(path: string): string {
  return path
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/(?<=[^\\/. ])[. ]*(?::[^\\/]+)?(?=[\\/]|$)/g, '');
}
