import { existsSync, lstatSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import {
  AI_IGNORE_FILE,
  foldName,
  isProtectedInHome,
  isProtectedPath,
  PROTECTED_HOME_PATHS,
  PROTECTED_PATHS,
} from '@skillbelt/policy/internal/aiignore';
import { isInside, relativeInside, toPosixPath } from '@skillbelt/policy/internal/paths';
import { gitControlPaths } from './git-paths.ts';
import { linksBelow } from './links-below.ts';

/** A repository's pointer file, hooks and configuration at any depth, also those of submodules and worktrees. */
const GIT_CONTROL = /\/\.git(?:$|\/(?:.*\/)?(?:hooks|config|config\.worktree|commondir|gitdir)(?:\/|$))/s;

/** The paths that steer the agent, or that run outside the jail later, and that the model therefore must not change. */
export function projectControlPaths(roots: readonly string[], userDirectory: string): string[] {
  const agentFolders = [...roots, userDirectory].map((root) => join(root, '.agents'));
  return [
    ...roots.map((root) => join(root, AI_IGNORE_FILE)),
    ...roots.flatMap((root) => linkedPaths(root, PROTECTED_PATHS)),
    ...(roots.some((root) => isInside(root, userDirectory)) ? linkedPaths(userDirectory, PROTECTED_HOME_PATHS) : []),
    ...agentFolders.flatMap((folder) => [folder, ...linksBelow(folder, 2)]),
    ...roots.flatMap((root) => gitControlPaths(root, userDirectory)),
  ];
}

/** Those of `paths` that are links or lie in a linked folder, as dotfiles often do. Their targets have other names. */
function linkedPaths(folder: string, paths: readonly string[]): string[] {
  const isLink = (path: string): boolean => existsSync(path) && lstatSync(path).isSymbolicLink();
  return paths
    .map((path) => join(folder, path))
    .filter((path) => isLink(path) || (dirname(path) !== folder && isLink(dirname(path))));
}

/** Whether a path has a protected name below the nearest root that holds it, or in the user's folder. */
export function hasProtectedName(path: string, roots: readonly string[], home: string): boolean {
  const [nearest = path] = roots.filter((root) => isInside(root, path)).sort((a, b) => b.length - a.length);
  const startsUp = (each: string): boolean => isProtectedInHome(relativeInside(home, each) ?? '');
  // A host that makes `~/.config/fish` itself a root means it to be written.
  return isProtectedPath(relative(nearest, path)) || (startsUp(path) && !startsUp(nearest));
}

/** Whether any spelling of a path lies in a protected one, or names the hooks or configuration of any repository. */
export function isProtected(spellings: readonly string[], protectedPaths: readonly string[]): boolean {
  const guarded = protectedPaths.map(foldName);
  return spellings
    .map(foldName)
    .some((path) => GIT_CONTROL.test(toPosixPath(path)) || guarded.some((other) => isInside(other, path)));
}
