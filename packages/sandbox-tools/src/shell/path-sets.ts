import { parentsOf } from '@skillbelt/policy/internal/paths';

/** Whether a path is one of `folders`, or lies below one. It takes no longer with thousands of them. */
export function isCovered(path: string, folders: ReadonlySet<string>): boolean {
  return folders.has(path) || parentsOf(path).some((parent) => folders.has(parent));
}

/** Removes duplicates, and each path that lies below another one. */
export function outermost(paths: Iterable<string>): string[] {
  const all = new Set(paths);
  return [...all].filter((path) => !parentsOf(path).some((parent) => all.has(parent)));
}

/** For `/tmp/a/b`, returns `/tmp/a`. Above a root, that folder takes the place of the scratch area's entry of the same name. */
export function topFolderInTmp(path: string): string | undefined {
  return /^\/tmp\/[^/]+/.exec(path)?.[0];
}
