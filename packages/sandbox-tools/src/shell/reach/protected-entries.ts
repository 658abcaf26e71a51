import { basename, sep } from 'node:path';
import { foldName, isProtectedInHome, isProtectedPath, PROTECTED_PATHS } from '@skillbelt/policy/internal/aiignore';
import { relativeInside } from '@skillbelt/policy/internal/paths';

/** Published packages often ship an editor's settings, which no editor reads there. */
const IN_PACKAGES = /[\\/](?:node_modules|site-packages)[\\/]/;
/** Folders such as `.claude`, of which only some entries are protected. A link of that name is protected, since it could bring such entries. */
const PARENTS = new Set(PROTECTED_PATHS.filter((path) => path.includes('/')).map((path) => path.split('/')[0]));

/** Whether a path below `root` is protected by its name, or by that of a folder above it. */
export function isProtectedByName(root: string, path: string, isLink: boolean, home: string): boolean {
  const below = path.slice(root.length);
  if (IN_PACKAGES.test(below)) return false;
  const inHome = path.startsWith(home + sep) ? relativeInside(home, path) : undefined;
  return (
    isProtectedPath(below) ||
    (isLink && PARENTS.has(foldName(basename(path)))) ||
    (inHome !== undefined && isProtectedInHome(inHome))
  );
}

/** Whether git would take a folder with this name and these entries for a repository's git folder. */
export function isGitFolder(name: string, has: (entry: string) => boolean): boolean {
  return name === '.git' || (has('HEAD') && (has('commondir') || (has('objects') && has('refs'))));
}
