import { lstatSync, readlinkSync, realpathSync, type Stats, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { errorCode, SkillbeltError } from '../errors/errors.ts';

/** Linux's limit. */
const MAX_LINKS = 40;

/** Whether this platform's usual file system takes `A` and `a` for one name. */
export const FOLDS_CASE = process.platform === 'darwin' || process.platform === 'win32';

/** Whether `path` is `root` or lies below it, by spelling alone. Give it real paths where links matter. */
export function isInside(root: string, path: string): boolean {
  return relativeInside(root, path) !== undefined;
}

/** The way from `root` down to `path` (`''` for the root itself), or undefined when `path` lies elsewhere. */
export function relativeInside(root: string, path: string): string | undefined {
  const way = relative(root, path);
  return way === '..' || way.startsWith(`..${sep}`) || isAbsolute(way) ? undefined : way;
}

/** Whether a caught file system error means that nothing is at the path. */
export function isMissing(error: unknown): boolean {
  const code = errorCode(error);
  return code === 'ENOENT' || code === 'ENOTDIR';
}

/** What is at `path`, without following a last link, or undefined when nothing is. */
export function lstatIfExists(path: string): Stats | undefined {
  try {
    return lstatSync(path, { throwIfNoEntry: false });
  } catch (error) {
    if (isMissing(error)) return undefined;
    throw error;
  }
}

/**
 * The absolute path with every link resolved. Its end need not exist, and a dangling link gives the place that a write
 * through it would create. Throws on a loop of links.
 */
export function realPath(path: string): string {
  const missing: string[] = [];
  let current = resolve(path);
  for (let links = 0; links <= MAX_LINKS; ) {
    try {
      return join(realpathSync.native(current), ...missing);
    } catch (error) {
      if (!isMissing(error) || dirname(current) === current) throw error;
    }
    if (lstatIfExists(current)?.isSymbolicLink()) {
      current = resolve(realpathSync.native(dirname(current)), readlinkSync(current));
      links++;
    } else {
      missing.unshift(basename(current));
      current = dirname(current);
    }
  }
  throw new SkillbeltError('link-loop', `${path} leads through too many links.`);
}

/** `realPath`, or the path as given where it cannot be resolved: nothing can be opened through such a path. */
export function realPathOrSpelling(path: string): string {
  try {
    return realPath(path);
  } catch {
    return resolve(path);
  }
}

/** Whether `path` leads to a folder. */
export function isFolder(path: string): boolean {
  try {
    return statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
  } catch {
    return false;
  }
}

/** The real path of `path`, which may be relative to `root`, or undefined when that lies outside the real `root`. */
export function resolveInside(root: string, path: string): string | undefined {
  const real = realPath(resolve(root, path));
  return isInside(realPath(root), real) ? real : undefined;
}

/** A path with `/` between its parts on every platform. */
export function toPosixPath(path: string): string {
  return sep === '/' ? path : path.replaceAll(sep, '/');
}

/** The folders above an absolute path, nearest first. */
export function parentsOf(path: string): string[] {
  const parents: string[] = [];
  for (let current = path; dirname(current) !== current; current = dirname(current)) parents.push(dirname(current));
  return parents;
}
