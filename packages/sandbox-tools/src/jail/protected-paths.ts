import { join } from 'node:path';
import { AI_IGNORE_FILE, foldName, isProtectedInHome, isProtectedPath } from '@skillbelt/policy/internal/aiignore';
import { isInside, relativeInside, toPosixPath } from '@skillbelt/policy/internal/paths';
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

/** Whether a path has a protected name below the nearest root that holds it, or in the user's folder. */
export function hasProtectedName(path: string, roots: readonly string[], home: string): boolean {
  const [nearest] = roots.flatMap((root) => relativeInside(root, path) ?? []).sort((a, b) => a.length - b.length);
  const inHome = relativeInside(home, path);
  return isProtectedPath(nearest ?? '') || (inHome !== undefined && isProtectedInHome(inHome));
}

/** Whether any spelling of a path lies in a protected one, or names the hooks or configuration of any repository. */
export function isProtected(spellings: readonly string[], protectedPaths: readonly string[]): boolean {
  const guarded = protectedPaths.map(foldName);
  return spellings
    .map(foldName)
    .some((path) => GIT_CONTROL.test(toPosixPath(path)) || guarded.some((other) => isInside(other, path)));
}
