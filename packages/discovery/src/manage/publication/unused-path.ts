import type { Stats } from 'node:fs';
import { lstatIfExists } from '@skillbelt/policy/internal/paths';

/** The first of `path`, `path.2`, `path.3` and so on that is free, or whose present content `serves` the purpose. */
export function unusedPath(path: string, serves?: (stats: Stats) => boolean): string {
  for (let count = 1; ; count++) {
    const candidate = count === 1 ? path : `${path}.${count}`;
    const stats = lstatIfExists(candidate);
    if (!stats || serves?.(stats)) return candidate;
  }
}
