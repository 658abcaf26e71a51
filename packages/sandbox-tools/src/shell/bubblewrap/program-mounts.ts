// Each bind makes bubblewrap read the whole mount table, and binds of programs are most of a call's time. So this file
// shows a request's programs, and nothing more, with as few as it can.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { lstatIfExists } from '@skillbelt/policy/internal/paths';
import { isCovered, outermost } from '../path-sets.ts';
import type { SandboxRequest } from '../sandbox.ts';
import type { Descriptors } from './descriptors.ts';

const USR = '/usr';
const MAX_COPIED_BYTES = 256 * 1024;
const READABLE_BY_ALL = 0o004;

/** The options that bring in the programs and the other spellings of paths. */
export function programOptions({ programs, aliases }: SandboxRequest, descriptors: Descriptors): string[] {
  const unwanted = programs.includes('/usr/bin') ? unwantedBelow(USR, new Set(programs)) : undefined;
  const blanked = new Set(unwanted);
  const isAbsent = (path: string): boolean => !unwanted || !path.startsWith(`${USR}/`) || isCovered(path, blanked);
  return [
    ...(unwanted ? ['--ro-bind', USR, USR, ...unwanted.flatMap((path) => ['--perms', '555', '--tmpfs', path])] : []),
    ...programs.filter(isAbsent).flatMap((path) => {
      const stats = lstatIfExists(path);
      const isCopied = stats?.isFile() && stats.size <= MAX_COPIED_BYTES && stats.mode & READABLE_BY_ALL;
      return isCopied ? ['--perms', '555', '--file', descriptors.file(path), path] : ['--ro-bind-try', path, path];
    }),
    ...outermost(aliases.keys())
      .filter(isAbsent)
      .flatMap((path) => ['--symlink', aliases.get(path) ?? path, path]),
  ];
}

/** The folders to blank out if all of `folder` is bound. Undefined if it holds a stray file, which cannot be blanked. */
function unwantedBelow(folder: string, wanted: ReadonlySet<string>): string[] | undefined {
  const found = readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (wanted.has(path) || entry.isSymbolicLink()) return [];
    if (!entry.isDirectory()) return [undefined];
    return (path === '/usr/local' && unwantedBelow(path, wanted)) || [path];
  });
  return found.every((path) => path !== undefined) ? found : undefined;
}
