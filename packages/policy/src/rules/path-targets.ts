import { join, resolve } from 'node:path';
import micromatch from 'micromatch';
import {
  FOLDS_CASE,
  isInside,
  lstatIfExists,
  parentsOf,
  realPath,
  realPathIfPossible,
  relativeInside,
  toPosixPath,
} from '../paths/containment.ts';
import { expandHome } from '../paths/expand-home.ts';
import type { Target, ToolCallContext } from './target.ts';
import type { Touched } from './touched.ts';

/** micromatch backtracks, so a match that could take more steps than this is not tried. */
const MAX_STEPS = 1e8;

/** A rule's scope, split into a literal folder and a glob relative to that folder. */
interface PathPattern {
  base: string;
  glob: string;
}

/**
 * An allow rule must match the real path. A deny rule may match the real path or the path as written. A search of a
 * folder counts as reaching everything below it.
 */
export function pathTarget({ path, search = false }: Touched & { kind: 'path' }, context: ToolCallContext): Target {
  const written = resolve(context.workspace, expandHome(path, context.userDirectory));
  const real = realPath(written);
  const reachesBelow = search && lstatIfExists(real)?.isDirectory() === true;
  return {
    label: `the path ${toPosixPath(relativeInside(resolve(context.workspace), written) ?? written) || '.'}`,
    inSkill: context.skillDirectories?.some((folder) => isInside(realPath(folder), real)) === true,
    matches: (scope) =>
      patternsOf(scope, context).some(
        // `docs/*` matches the folder `docs/a`, but not the files that a search of it finds.
        (pattern) => (!reachesBelow || /^$|(?:^|\/)\*\*$/.test(pattern.glob)) && matchesPattern(pattern, real) === true,
      ),
    mayMatch: (scope) =>
      // As in `.gitignore`, a denied name without a folder is denied at any depth, with all that is below it.
      patternsOf(/\/.|^[~/]$|^\.+\/?$/.test(scope) ? scope : `**/${scope}`, context).some((pattern) =>
        [written, real].some(
          (each) =>
            [each, ...parentsOf(each)].some((place) => matchesPattern(pattern, place) !== false) ||
            (reachesBelow && (isInside(each, pattern.base) || (pattern.glob !== '' && isInside(pattern.base, each)))),
        ),
      ),
  };
}

function patternsOf(scope: string, { workspace, userDirectory }: ToolCallContext): PathPattern[] {
  const segments = toPosixPath(expandHome(scope, userDirectory)).split('/');
  const firstGlob = segments.findIndex((segment) => /[*?{]/.test(segment));
  const folder = firstGlob < 0 ? segments.join('/') : [...segments.slice(0, firstGlob), ''].join('/');
  // micromatch passes these characters on to its regular expression, and folders such as `app/(shop)` hold them.
  const glob =
    firstGlob < 0
      ? ''
      : segments
          .slice(firstGlob)
          .join('/')
          .replace(/\/$/, '/**')
          .replace(/[()|+!@]/g, '\\$&');
  // Claude Code reads `/docs` from the workspace, and `//etc` from the root.
  const bases = [resolve(workspace, folder), ...(/^\/(?!\/)/.test(scope) ? [join(resolve(workspace), folder)] : [])];
  return [...new Set(bases.flatMap((base) => [base, realPathIfPossible(base)]))].map((base) => ({ base, glob }));
}

/** Returns `undefined` if trying the match could take too long. */
function matchesPattern({ base, glob }: PathPattern, path: string): boolean | undefined {
  const below = relativeInside(fold(base), fold(path));
  if (below === undefined) return false;
  if (/^(\*\*\/?)*$/.test(glob)) return true;
  const relativePath = toPosixPath(below);
  if (relativePath === '') return false;
  return worstCaseSteps(glob, relativePath) > MAX_STEPS
    ? undefined
    : micromatch.isMatch(relativePath, fold(glob), { dot: true, nonegate: true });
}

function worstCaseSteps(glob: string, relativePath: string): number {
  const names = relativePath.split('/');
  const longest = Math.max(...names.map((name) => name.length));
  const stars = (glob.match(/\*+\/?/g) ?? []).map((star) => (star === '**/' ? names.length : longest + 1));
  const alternatives = glob.split('{').map((group) => group.split(',').length);
  return [...stars, ...alternatives].reduce((product, count) => product * count, 1);
}

function fold(text: string): string {
  return FOLDS_CASE ? text.normalize().toLowerCase() : text.normalize();
}
