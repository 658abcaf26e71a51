import { resolve, sep } from 'node:path';
import { SkillbeltError, type Touched } from '@skillbelt/policy';
import {
  expandHome,
  isFolder,
  isInside,
  realPathIfPossible,
  relativeInside,
  toPosixPath,
} from '@skillbelt/policy/internal/paths';
import { splitGlob } from '@skillbelt/policy/internal/patterns';
import { expand } from 'brace-expansion';
import ignore from 'ignore';
import type { Jail } from '../jail/jail.ts';
import { touchedPath } from '../jail/touched-path.ts';

const MAX_ALTERNATIVES = 256;
/** Such as `*.ts,*.md` or `*.ts *.md`, which models write because other agents' tools take it. */
const LIST_OF_GLOBS = /^\*[^, {}]*(?:[, ]+\*[^, {}]+)+$/;

/** A model's glob, ready for a search. */
export interface FileFilter {
  /** The real folder to search. */
  folder: string;
  /** Takes a `/`-separated path below that folder. */
  matches(relativePath: string): boolean;
  /** Simple globs, one of which every matching file's name fits. Empty when there are none such. */
  names: string[];
  /** The folders that the glob starts with, below `folder` and ending in `/`. */
  start?: string;
  /** The paths below `folder` that the glob spells out with no wildcard. */
  exactPaths?: string[];
}

/**
 * Compiles a glob that starts at a checked, real folder. One with no `/` matches a name at any depth, and a leading `!`
 * negates it. The `ignore` package does the matching, because ripgrep's `--glob` would bring back git-ignored files,
 * and micromatch backtracks.
 */
export function fileFilter(jail: Jail, base: string, typed: string): FileFilter {
  const glob = LIST_OF_GLOBS.test(typed) ? `{${typed.split(/[, ]+/).join()}}` : typed;
  if (glob.startsWith('!')) {
    const excluded = ignore({ ignoreCase: false }).add(alternativesOf(glob.slice(1).replace(/^\.\//, '/')).map(toRule));
    return { folder: base, matches: (relativePath) => !excluded.ignores(relativePath), names: [] };
  }
  const { folder, start, pattern } = anchor(jail, base, glob);
  const alternatives = alternativesOf(pattern.endsWith('/') ? `${pattern}**` : pattern);
  // `!*/` keeps a folder that matches from passing its match on to the files in it.
  const matcher = ignore({ ignoreCase: false }).add([...alternatives.map(toRule), '!*/']);
  const names = alternatives.map((alternative) => alternative.slice(alternative.lastIndexOf('/') + 1));
  return {
    folder,
    start,
    exactPaths: alternatives.filter((one) => !/[*?\\]|\.\./.test(one)).map((one) => one.replace(/^\/+/, '')),
    matches: (relativePath) => matcher.ignores(relativePath.normalize()),
    names: names.every((name) => /^[\w.*-]+$/.test(name) && /\w/.test(name) && !name.includes('**')) ? names : [],
  };
}

/** The file or folder that a search of `path` stays in. The folders that its glob starts with narrow or move it. */
export function touchedBySearch(jail: Jail, path: string, glob = ''): Touched {
  const named = touchedPath(jail, path, { search: true });
  const base = realPathIfPossible(named.path);
  const { start } = readGlob(jail, glob);
  if (!start || glob.startsWith('!') || !isFolder(base)) return named;
  return touchedPath(jail, resolve(base, start), { search: true });
}

function readGlob(jail: Jail, glob: string): { start: string; rest: string } {
  return splitGlob(toPosixPath(expandHome(glob, jail.userDirectory)));
}

/** Checks the folders that a glob starts with against the jail. If they lead away from `base`, the search starts there. */
function anchor(jail: Jail, base: string, glob: string): { folder: string; start?: string; pattern: string } {
  const { start, rest } = readGlob(jail, glob);
  if (/(^|[/{,])\.\.($|[/},])/.test(rest)) {
    throw new SkillbeltError(
      'invalid-glob',
      'Access denied: a glob can have .. only among the folders that it starts with.',
    );
  }
  if (!start) return { folder: base, pattern: rest };
  const asWritten = resolve(base, start);
  const real = jail.check(asWritten, 'discover', glob);
  // A skill's folder may be git-ignored, as one in `node_modules` is, and a walk from `base` would skip it.
  const isNestedRoot = jail.readableRoots().some((root) => isInside(root, real) && !isInside(root, base));
  const relativePath = real === asWritten && !isNestedRoot ? relativeInside(base, real) : undefined;
  if (relativePath === undefined) return { folder: real, pattern: `/${rest}` };
  const below = [...relativePath.split(sep).filter(Boolean), ''].join('/');
  return { folder: base, start: below, pattern: `/${below}${rest}` };
}

function alternativesOf(pattern: string): string[] {
  const expanded = expand(pattern.normalize(), { max: MAX_ALTERNATIVES + 1 });
  if (expanded.length > MAX_ALTERNATIVES) {
    throw new SkillbeltError('invalid-glob', `The glob has over ${MAX_ALTERNATIVES} alternatives. Use wildcards.`);
  }
  // Web frameworks name folders `[id]`, so brackets also stand for themselves.
  return [...new Set(expanded.flatMap((one) => [one, one.replace(/(?<!\\)[[\]]/g, '\\$&')]))];
}

function toRule(pattern: string): string {
  return pattern.replace(/^[#!]/, '\\$&');
}
