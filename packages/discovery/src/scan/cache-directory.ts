import { homedir } from 'node:os';
import { isAbsolute, join, resolve } from 'node:path';

/** Skillbelt's folder in the user's cache. A host that names the user's folder gets a cache inside that one. */
export function cacheDirectory(userDirectory?: string): string {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = userDirectory === undefined ? process.env : ({} as NodeJS.ProcessEnv);
  const home = resolve(userDirectory ?? homedir());
  if (XDG_CACHE_HOME && isAbsolute(XDG_CACHE_HOME)) return join(XDG_CACHE_HOME, 'skillbelt');
  if (process.platform === 'win32') return join(LOCALAPPDATA ?? join(home, 'AppData', 'Local'), 'skillbelt');
  return join(home, process.platform === 'darwin' ? 'Library/Caches' : '.cache', 'skillbelt');
}
