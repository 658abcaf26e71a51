import { dirname, resolve } from 'node:path';
import { readBounded } from '../limits/read-bounded.ts';
import { lstatIfExists } from './containment.ts';

const MAX_BYTES = 255;

/** Where links are off, as they often are on Windows, git checks one out as a file that holds its target. This is it. */
export function linkSavedAsText(path: string): string | undefined {
  const stats = lstatIfExists(path);
  if (!stats?.isFile() || stats.size > MAX_BYTES) return undefined;
  const text = readBounded(path, MAX_BYTES).bytes.toString().trim();
  if (!/^[\w.][\w./-]*$/.test(text)) return undefined;
  const target = resolve(dirname(path), text);
  return target !== path && (/(?:^|\/)AGENTS\.md$/.test(text) || lstatIfExists(target)) ? target : undefined;
}
