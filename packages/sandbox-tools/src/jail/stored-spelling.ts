import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { isFolder } from '@skillbelt/policy/internal/paths';

const NOT_ASCII = /\P{ASCII}/u;

/**
 * An absolute path with each name as the disk has it. `é` is one code point or two, and a model cannot see which. The
 * exact name comes first, then the single equivalent one.
 */
export function storedSpelling(path: string): string {
  if (!NOT_ASCII.test(path) || dirname(path) === path || existsSync(path)) return path;
  const parent = storedSpelling(dirname(path));
  const name = basename(path);
  if (!NOT_ASCII.test(name) || !isFolder(parent)) return join(parent, name);
  const [only, another] = readdirSync(parent).filter((other) => other.normalize() === name.normalize());
  return join(parent, only && !another ? only : name);
}
