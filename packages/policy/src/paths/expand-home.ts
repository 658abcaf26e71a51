import { homedir } from 'node:os';
import { join, sep } from 'node:path';

/** Replaces a leading `~` with the user's folder. `~name` is an ordinary file name. */
export function expandHome(path: string, userDirectory?: string): string {
  const isHome = path === '~' || path.startsWith('~/') || path.startsWith(`~${sep}`);
  return isHome ? join(userDirectory ?? homedir(), path.slice(1)) : path;
}
