import { parentsOf } from '@skillbelt/policy/internal/paths';

/** Whether a path is one of `folders`, or lies below one. It takes no longer with thousands of them. */
export function isCovered(path: string, folders: ReadonlySet<string>): boolean {
  return folders.has(path) || parentsOf(path).some((parent) => folders.has(parent));
}

/** The paths that lie below no other, once each. */
export function outermost(paths: Iterable<string>): string[] {
  const all = new Set(paths);
  return [...all].filter((path) => !parentsOf(path).some((parent) => all.has(parent)));
}

/** The folder directly in `/tmp` that leads to a path. The sandbox shows it in place of that name in the scratch area. */
export function tmpFrameOf(path: string): string | undefined {
  return /^\/tmp\/[^/]+/.exec(path)?.[0];
}
