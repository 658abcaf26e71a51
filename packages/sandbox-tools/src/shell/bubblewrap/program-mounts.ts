// Each bind makes bubblewrap read the whole mount table, and binds of programs are most of a call's time. So this file
// shows a request's programs, and nothing more, with as few as it can.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { lstatIfExists, parentsOf } from '@skillbelt/policy/internal/paths';
import { isCovered, outermost } from '../path-sets.ts';
import type { SandboxRequest } from '../sandbox.ts';
import type { Descriptors } from './descriptors.ts';

const USR = '/usr';
const MAX_COPIED_BYTES = 256 * 1024;
const READABLE_BY_ALL = 0o004;

/** Where a holder has its programs mounted. No sandbox is shown the machine's own `/sys`. */
export const PREPARED = '/sys';

/** Debian's launcher reads this folder. Chromium cannot start a sandbox of its own inside ours. */
const CHROMIUM_SETTINGS = '/etc/chromium.d';
const CHROMIUM_FLAGS = 'CHROMIUM_FLAGS="$CHROMIUM_FLAGS --no-sandbox --disable-dev-shm-usage"\n';

/** The options that bring in the programs and the links that lead to them, below the folder `top`. */
export function programOptions({ programs, aliases }: SandboxRequest, descriptors: Descriptors, top = ''): string[] {
  const unwanted = programs.includes('/usr/bin') ? unwantedBelow(USR, new Set(programs)) : undefined;
  const blanked = new Set(unwanted);
  const isAbsent = (path: string): boolean => !unwanted || !path.startsWith(`${USR}/`) || isCovered(path, blanked);
  const hasChromium = programs.includes('/etc/passwd') && lstatIfExists(CHROMIUM_SETTINGS);
  return [
    ...(unwanted
      ? ['--ro-bind', USR, top + USR, ...unwanted.flatMap((path) => ['--perms', '555', '--tmpfs', top + path])]
      : []),
    ...programs.filter(isAbsent).flatMap((path) => {
      const stats = lstatIfExists(path);
      const isCopied = stats?.isFile() && stats.size <= MAX_COPIED_BYTES && stats.mode & READABLE_BY_ALL;
      return isCopied
        ? ['--perms', '555', '--file', descriptors.file(path), top + path]
        : ['--ro-bind-try', path, top + path];
    }),
    ...(hasChromium
      ? ['--perms', '444', '--file', descriptors.input(CHROMIUM_FLAGS), `${top}${CHROMIUM_SETTINGS}/sandbox`]
      : []),
    ...outermost(aliases.keys())
      .filter(isAbsent)
      .flatMap((path) => ['--symlink', aliases.get(path) ?? path, top + path]),
  ];
}

/** The options that take the same programs from a holder, with one mount for each top folder. `others` are the sandbox's other mount points. */
export function preparedOptions({ programs, aliases }: SandboxRequest, others: readonly string[]): string[] {
  const taken = new Set(others.flatMap((path) => [path, ...parentsOf(path)]));
  const widest = (path: string): string => parentsOf(path).findLast((parent) => !taken.has(parent)) ?? path;
  const folders = new Set(programs.map(widest));
  const links = outermost(aliases.keys()).filter((path) => !isCovered(path, folders));
  return [
    ...[...folders].flatMap((folder) => ['--ro-bind-try', PREPARED + folder, folder]),
    ...links.flatMap((path) => ['--symlink', aliases.get(path) ?? path, path]),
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
