import { lstatSync, readlinkSync, realpathSync, type Stats, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { errorCode, SkillbeltError } from '../errors/errors.ts';

/** The most links that one path may lead through, as on Linux. */
const MAX_LINKS = 40;

/** Whether this platform's usual file system treats `A` and `a` as the same name. */
export const FOLDS_CASE = process.platform === 'darwin' || process.platform === 'win32';

/** Whether `path` is `root` or lies below it. It compares only the text, so pass real paths where links matter. */
export function isInside(root: string, path: string): boolean {
  return relativeInside(root, path) !== undefined;
}

/** Returns `path` relative to `root` (`''` for the root itself), or `undefined` if `path` is outside `root`. */
export function relativeInside(root: string, path: string): string | undefined {
  const relativePath = relative(root, path);
  return relativePath === '..' || relativePath.startsWith(`..${sep}`) || isAbsolute(relativePath)
    ? undefined
    : relativePath;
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
 * Returns the absolute path with every link resolved. The last parts need not exist. For a dangling link it returns the
 * place that a write through the link would create. It throws if the links form a loop.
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
  throw new SkillbeltError(
    'link-loop',
    `${path} leads through more than ${MAX_LINKS} symbolic links. Remove the link that forms a loop.`,
  );
}

/**
 * Like `realPath`, but returns the path as written, made absolute, if it cannot be resolved. That is safe, because
 * nothing can be opened through such a path.
 */
export function realPathIfPossible(path: string): string {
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
