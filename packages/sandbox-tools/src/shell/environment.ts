import { delimiter, dirname } from 'node:path';
import { matchesWildcards } from '@skillbelt/policy/internal/patterns';
import type { ShellOptions } from './shell-options.ts';

/** Names the folder of Playwright's browsers, where that is not the usual one. */
const BROWSERS = 'PLAYWRIGHT_BROWSERS_PATH';

/** The variables that every command gets. They name the user, the locale and the toolchains, and hold no secret. */
const PASSED = [
  ...['USER', 'LOGNAME', 'LANG', 'LANGUAGE', 'LC_*', 'TZ', 'GIT_AUTHOR_*', 'GIT_COMMITTER_*'],
  ...['VIRTUAL_ENV', 'CONDA_PREFIX', 'PYENV_ROOT', 'PYENV_VERSION', 'JAVA_HOME', 'GOROOT', 'VOLTA_HOME'],
  BROWSERS,
  ...(process.platform === 'win32' ? ['SystemRoot', 'ComSpec', 'PATHEXT', 'TEMP', 'TMP', 'USERPROFILE'] : []),
];

/** These name the files and folders of the certificates that the host trusts. */
const CERTIFICATE_VARIABLES = [
  ...['NODE_EXTRA_CA_CERTS', 'SSL_CERT_FILE', 'SSL_CERT_DIR', 'REQUESTS_CA_BUNDLE', 'CURL_CA_BUNDLE', 'PIP_CERT'],
  ...['GIT_SSL_CAINFO', 'CARGO_HTTP_CAINFO', 'npm_config_cafile', 'NPM_CONFIG_CAFILE'],
];
/** The files and folders that these variables name are made readable, since the variables are useless otherwise. */
export const PATH_VARIABLES = [BROWSERS, ...CERTIFICATE_VARIABLES];
const PROXIES = ['http_proxy', 'https_proxy', 'all_proxy', 'no_proxy'].flatMap((name) => [name, name.toUpperCase()]);
const MIRRORS = ['PIP_INDEX_URL', 'UV_DEFAULT_INDEX', 'npm_config_registry', 'NPM_CONFIG_REGISTRY', 'GOPROXY'];

/** The folders that a command is told to use. */
export interface CommandFolders {
  home: string;
  tmp?: string | undefined;
}

/** A command's whole environment. What the host sets or passes on wins over what is chosen here. */
export function commandEnvironment(options: ShellOptions, folders: CommandFolders): Record<string, string> {
  const { env, passEnv = [] } = options;
  const patterns = [...PASSED, ...networkVariables(options), ...passEnv];
  const passed = Object.keys(process.env).filter((name) => patterns.some((each) => matchesWildcards(each, name)));
  const fallbacks = process.platform === 'win32' ? [] : ['/usr/bin', '/bin'];
  const path = [...(process.env.PATH ?? '').split(delimiter), dirname(process.execPath), ...fallbacks];
  const all = {
    PATH: [...new Set(path)].filter(Boolean).join(delimiter),
    HOME: folders.home,
    TMPDIR: folders.tmp,
    TERM: 'dumb',
    ...Object.fromEntries(passed.map((name) => [name, process.env[name]])),
    ...(typeof env === 'function' ? env() : env),
  };
  const variables = Object.entries(all).filter((entry): entry is [string, string] => entry[1] !== undefined);
  return Object.fromEntries(variables);
}

/** The variables with which a command uses the network as the host does. A mirror's address is left out if it holds a login. */
function networkVariables({ network, sandbox }: ShellOptions): string[] {
  if (!network && sandbox !== 'none') return [];
  const mirrors = MIRRORS.filter((name) => !process.env[name]?.includes('@'));
  // With a list of domains the command talks to our own proxy, which in turn uses the host's.
  const proxies = typeof network === 'object' ? [] : [...PROXIES, 'NODE_USE_ENV_PROXY'];
  return [...CERTIFICATE_VARIABLES, ...mirrors, ...proxies];
}
