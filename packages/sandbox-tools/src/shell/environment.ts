import { delimiter, dirname } from 'node:path';
import { matchesWildcards } from '@skillbelt/policy/internal/patterns';
import type { Jail } from '../jail/jail.ts';
import type { ShellOptions } from './shell-options.ts';

/** What names the user, the locale and the toolchains in use. None of it is a secret. */
const PASSED = [
  ...['USER', 'LOGNAME', 'LANG', 'LANGUAGE', 'LC_*', 'TZ', 'TMPDIR', 'GIT_AUTHOR_*', 'GIT_COMMITTER_*'],
  ...['VIRTUAL_ENV', 'CONDA_PREFIX', 'PYENV_ROOT', 'PYENV_VERSION', 'JAVA_HOME', 'GOROOT', 'VOLTA_HOME'],
  ...(process.platform === 'win32' ? ['SystemRoot', 'ComSpec', 'PATHEXT', 'TEMP', 'TMP', 'USERPROFILE'] : []),
];

/** A command's whole environment. */
export function commandEnvironment(jail: Jail, { env = {}, passEnv = [] }: ShellOptions): Record<string, string> {
  const patterns = [...PASSED, ...passEnv];
  const passed = Object.keys(process.env).filter((name) => patterns.some((each) => matchesWildcards(each, name)));
  const fallbacks = process.platform === 'win32' ? [] : ['/usr/bin', '/bin'];
  const folders = [...(process.env.PATH ?? '').split(delimiter), dirname(process.execPath), ...fallbacks];
  const all = {
    PATH: [...new Set(folders)].filter(Boolean).join(delimiter),
    HOME: jail.userDirectory,
    TERM: 'dumb',
    ...Object.fromEntries(passed.map((name) => [name, process.env[name]])),
    ...env,
  };
  const variables = Object.entries(all).filter((entry): entry is [string, string] => entry[1] !== undefined);
  return Object.fromEntries(variables);
}

/** Points programs away from the home folder, which a confined command cannot write. */
export function scratchVariables(scratch: string, settings: string): Record<string, string> {
  return {
    TMPDIR: scratch,
    XDG_CACHE_HOME: `${settings}/cache`,
    XDG_CONFIG_HOME: `${settings}/config`,
    npm_config_cache: `${settings}/cache/npm`,
  };
}
