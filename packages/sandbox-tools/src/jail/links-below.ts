import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { isFolder } from '@skillbelt/policy/internal/paths';

/** The links in a folder, down to `depth`. What they lead to is part of the folder under another name. */
export function linksBelow(folder: string, depth: number): string[] {
  if (depth === 0 || !isFolder(folder)) return [];
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    return [...(entry.isSymbolicLink() ? [path] : []), ...linksBelow(path, depth - 1)];
  });
}
