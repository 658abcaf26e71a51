import { dirname, resolve } from 'node:path';
import { readBounded } from '../limits/read-bounded.ts';
import { lstatIfExists } from './containment.ts';

const MAX_BYTES = 255;

/**
 * Where symbolic links are disabled, as they often are on Windows, git checks out a link as a small file that contains
 * the target's path. If `path` looks like such a file, this returns the absolute target.
 */
export function linkSavedAsText(path: string): string | undefined {
  const stats = lstatIfExists(path);
  if (!stats?.isFile() || stats.size > MAX_BYTES) return undefined;
  const text = readBounded(path, MAX_BYTES).bytes.toString().trim();
  if (!/^[\w.][\w./-]*$/.test(text)) return undefined;
  const target = resolve(dirname(path), text);
  return target !== path && (/(?:^|\/)AGENTS\.md$/.test(text) || lstatIfExists(target)) ? target : undefined;
}
