import { dirname } from 'node:path';
import { lstatIfExists, parentsOf, realPathIfPossible } from '@skillbelt/policy/internal/paths';
import { isCovered, outermost } from '../path-sets.ts';
import type { Survey } from '../reach/survey.ts';
import { type Content, contentAt } from './content.ts';

/** The state of the protected paths when a command starts. It is plain data, so it can be saved for use after a crash. */
export interface Baseline {
  /** The writable roots in which paths are protected. */
  roots: string[];
  /** The paths that the host or a repository's configuration protects, whatever their names. They may be missing. */
  listedPaths: string[];
  /** The real path of the user's home folder. */
  home: string;
  /** The inode of each path that is mounted read-only. The command cannot change these, so any change is the user's. */
  mounted: Map<string, number>;
  /** The right content of each protected path that has no mount: a link, or a file that git wrote during the command. */
  expected: Map<string, Content | undefined>;
  /** The masked paths, which the command cannot change either. */
  hidden: string[];
  /** The git folders that existed when the command started. */
  gitFolders: string[];
  /** A `.git` that must not appear, because it would cut the workspace off from its repository's ignore files. */
  forbiddenGitPath: string | undefined;
  /** Every folder that the command can write. A new `.git` file must not point into one, unless that target is checked too. */
  writable: string[];
}

type ProtectionScope = Pick<Baseline, 'roots' | 'listedPaths'>;

/** The protected files, folders and links that exist now. */
export function existingProtectedPaths(survey: Survey, { roots, listedPaths }: ProtectionScope): string[] {
  const rootSet = new Set(roots);
  const byName = [...survey.protected, ...survey.gitPointers].filter((path) => isCovered(dirname(path), rootSet));
  return outermost([...byName, ...listedPaths.flatMap((path) => pathOrLinkAbove(path, rootSet) ?? [])]);
}

/** Records the baseline for a command that is about to start. The sandbox mounts `readOnlyGitFolders` read-only. */
export function takeBaseline(
  survey: Survey,
  scope: Omit<Baseline, 'mounted' | 'expected' | 'gitFolders'>,
  readOnlyGitFolders: readonly string[],
): Baseline {
  // What a protected link points to is protected too.
  const linkTargets = [...survey.protected, ...survey.gitPointers].filter(isLink).map(realPathIfPossible);
  const listedPaths = [...scope.listedPaths, ...linkTargets.filter((path) => !scope.roots.includes(path))];
  const [roots, hidden] = [new Set(scope.roots), new Set(scope.hidden)];
  const paths = outermost([
    ...existingProtectedPaths(survey, { roots: scope.roots, listedPaths }),
    ...readOnlyGitFolders,
    ...survey.hiddenLinks.map(({ path }) => path),
  ]).filter((path) => isCovered(path, roots) && !isCovered(path, hidden));

  const mounted: Baseline['mounted'] = new Map();
  const expected: Baseline['expected'] = new Map();
  for (const path of paths) {
    const stats = lstatIfExists(path);
    // Nothing can be mounted on a link, so a link is compared when the command has ended.
    if (stats?.isSymbolicLink()) expected.set(path, contentAt(path));
    else if (stats) mounted.set(path, stats.ino);
  }
  return { ...scope, listedPaths, gitFolders: survey.gitFolders, mounted, expected };
}

/** Returns the first link between the root and `path` if there is one, or else `path` if it exists. */
function pathOrLinkAbove(path: string, roots: ReadonlySet<string>): string | undefined {
  if (!isCovered(path, roots)) return undefined;
  const fromRoot = [path, ...parentsOf(path)].filter((step) => isCovered(step, roots)).reverse();
  const end = fromRoot.find((step) => !lstatIfExists(step)?.isDirectory()) ?? path;
  return isLink(end) || (end === path && lstatIfExists(path)) ? end : undefined;
}

function isLink(path: string): boolean {
  return lstatIfExists(path)?.isSymbolicLink() === true;
}
