import type { Stats } from 'node:fs';
import { lstatIfExists } from '@skillbelt/policy/internal/paths';

/** The first of `path`, `path.2`, `path.3` and so on at which there is nothing, or something that `serves` as it is. */
export function unusedPath(path: string, serves?: (stats: Stats) => boolean): string {
  for (let count = 1; ; count++) {
    const candidate = count === 1 ? path : `${path}.${count}`;
    const stats = lstatIfExists(candidate);
    if (!stats || serves?.(stats)) return candidate;
  }
}
