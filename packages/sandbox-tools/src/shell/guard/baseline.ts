import { dirname } from 'node:path';
import { lstatIfExists, parentsOf, realPathOrSpelling } from '@skillbelt/policy/internal/paths';
import { isCovered, outermost } from '../path-sets.ts';
import type { Survey } from '../reach/survey.ts';
import { type Content, contentAt } from './content.ts';

/** What is protected in the writable roots when a command starts. It is plain data, so that it can outlast a crash. */
export interface Baseline {
  roots: string[];
  /** The paths that are protected whatever their names. They may be missing. */
  named: string[];
  /** The real path of the user's folder. */
  home: string;
  /** The paths that are mounted read-only, each with its inode. The command cannot change these, so the user has. */
  mounted: Map<string, number>;
  /** What must be at each protected path that no mount holds: a link, or what git has written during the command. */
  expected: Map<string, Content | undefined>;
  /** The masked paths, which the command cannot change either. */
  hidden: string[];
  gitFolders: string[];
  /** Other folders that the command can write, where a `.git` file must not lead. */
  alsoWritable: string[];
}

/** The existing files, folders and links that stand for the protected paths. A link brings what it leads to. */
export function guardedPaths(survey: Survey, { roots, named }: Pick<Baseline, 'roots' | 'named'>): string[] {
  const covered = new Set(roots);
  const linkOrPath = (path: string): string[] => {
    const steps = [path, ...parentsOf(path)].filter((step) => isCovered(step, covered)).reverse();
    const stop = steps.find((step) => !lstatIfExists(step)?.isDirectory()) ?? path;
    const stats = steps.length > 0 ? lstatIfExists(stop) : undefined;
    return stats && (stop === path || stats.isSymbolicLink()) ? [stop] : [];
  };
  const byName = [...survey.protected, ...survey.gitPointers].filter((path) => isCovered(dirname(path), covered));
  return outermost([...byName, ...named.flatMap(linkOrPath)]);
}

/** The baseline for a command that is about to start. */
export function baselineOf(
  survey: Survey,
  given: Pick<Baseline, 'roots' | 'named' | 'home' | 'hidden' | 'alsoWritable'>,
  gitFolders: readonly string[],
): Baseline {
  const isLink = (path: string): boolean => lstatIfExists(path)?.isSymbolicLink() === true;
  const targets = [...survey.protected, ...survey.gitPointers].filter(isLink).map(realPathOrSpelling);
  const named = [...given.named, ...targets.filter((path) => !given.roots.includes(path))];
  const [roots, hidden] = [new Set(given.roots), new Set(given.hidden)];
  const paths = outermost([
    ...guardedPaths(survey, { ...given, named }),
    ...gitFolders,
    ...survey.hiddenLinks.map(({ path }) => path),
  ]).filter((path) => isCovered(path, roots) && !isCovered(path, hidden));
  const inodes = paths
    .filter((path) => !isLink(path))
    .flatMap((path) => {
      const stats = lstatIfExists(path);
      return stats ? [[path, stats.ino] as const] : [];
    });
  const links = paths.filter(isLink).map((path) => [path, contentAt(path)] as const);
  return { ...given, named, gitFolders: survey.gitFolders, mounted: new Map(inodes), expected: new Map(links) };
}
