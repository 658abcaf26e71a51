import { existsSync, readdirSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { isFolder, isInside, realPathIfPossible } from '@skillbelt/policy/internal/paths';
import { matchesWildcards } from '@skillbelt/policy/internal/patterns';
import { isTrusted, trustedFolders } from '../host-programs.ts';

const words = (text: string): string[] => text.trim().split(/\s+/);

/** Not all of `/usr`, since container images keep applications in `/usr/src`. */
const SYSTEM = words(`
  /bin /sbin /lib /lib32 /lib64 /nix/store /usr/bin /usr/sbin /usr/lib /usr/lib32 /usr/lib64 /usr/libexec /usr/share
  /usr/include /etc/ssl/certs /var/lib/texmf /var/cache/fontconfig`);
const MACOS = words(`
  /System/Library /System/Cryptexes /System/Volumes/Preboot /Library/Developer /Library/Frameworks /Library/Apple /dev
  /Library/Java /Library/Fonts /Applications/Xcode.app /var/select /var/db/timezone /var/db/dyld /var/db/xcode_select_link`);

/** `/etc` also holds keys and registry tokens, so only the settings that programs need to start are named. */
const ETC = words(`
  alternatives ld.so.cache ld-musl-* passwd group nsswitch.conf hosts localtime os-release mime.types fonts java*
  libreoffice chromium ImageMagick-* R texmf matplotlibrc crypto-policies papersize`);
const ETC_ONLINE = words(`
  resolv.conf services protocols ca-certificates ssl/cert.pem ssl/openssl.cnf pki/tls/certs pki/tls/cert.pem
  pki/ca-trust`);

/** Where version managers keep what their shims, and the links in a virtual environment, lead to. */
const IN_HOME = words(`
  .pyenv/versions .nvm/versions .rustup/toolchains .rustup/settings.toml .rustup/update-hashes .volta/tools
  .tool-versions .local/lib .local/share/uv/python .local/share/uv/tools .local/share/pipx/venvs
  .local/share/mise/installs .cache/ms-playwright .cache/puppeteer .local/share/fonts .fonts`);

/** The folders to show of an installation, keyed by a subfolder that identifies its kind. The others may hold credentials. */
const INSTALLATIONS: Record<string, string[]> = {
  bin: words('lib lib64 libexec include share ssl/cacert.pem pyvenv.cfg'),
  shims: words('bin libexec plugins versions version installs'),
  'pkg/tool': words('pkg src go.env VERSION'),
  jmods: words('conf jmods release'),
  Cellar: words('Cellar opt etc/ca-certificates etc/openssl@3/cert.pem etc/openssl@3/openssl.cnf'),
};
const INTERPRETERS = words('node bun deno python3 python ruby java');

/** Lists the least that must be readable for the programs on a `PATH` to run. It never includes a home folder. */
export function programPaths(
  path: string | undefined,
  home: string,
  untrusted: readonly string[],
  online: boolean,
): string[] {
  const onPath = trustedFolders(path, untrusted).filter((folder) => existsSync(folder));
  const linked = onPath
    .flatMap((folder) => INTERPRETERS.map((name) => join(folder, name)))
    .filter((file) => existsSync(file));
  const folders = new Set([
    ...linkedVersions(home).map((version) => join(version, 'bin')),
    ...onPath.map(realPathIfPossible),
    ...[...linked, process.execPath].map((file) => dirname(realPathIfPossible(file))),
  ]);

  const homes = [home, homedir()].map(realPathIfPossible);
  const personal = [...homes, ...homes.map((each) => join(each, '.local')), realPathIfPossible(tmpdir()), ...untrusted];
  const holdsNoPersonalFolder = (folder: string): boolean =>
    !personal.some((each) => isInside(realPathIfPossible(folder), each));
  const prefixes = [...folders]
    .filter((folder) => /^(?:bin|shims)$/.test(basename(folder)))
    .map((folder) => dirname(folder));
  const toolchains = [
    ...onPath,
    ...folders,
    ...[...new Set(prefixes)].filter(holdsNoPersonalFolder).flatMap(partsOf),
    ...IN_HOME.map((name) => join(home, name)),
  ];
  return [
    ...systemPaths(online),
    ...toolchains.filter((each) => existsSync(each) && holdsNoPersonalFolder(each) && isTrusted(each, untrusted)),
  ];
}

/** A version manager's entry may be a link to an installation elsewhere. If that is missing, the manager silently picks another version. */
function linkedVersions(home: string): string[] {
  const versions = ['.pyenv/versions', '.rustup/toolchains'].map((name) => join(home, name)).filter(isFolder);
  const entries = versions.flatMap((folder) => readdirSync(folder, { withFileTypes: true }));
  return entries
    .filter((entry) => entry.isSymbolicLink())
    .map(({ parentPath, name }) => realPathIfPossible(join(parentPath, name)));
}

function partsOf(prefix: string): string[] {
  return Object.entries(INSTALLATIONS)
    .filter(([marker]) => isFolder(join(prefix, marker)))
    .flatMap(([, parts]) => parts.map((part) => join(prefix, part)));
}

function systemPaths(online: boolean): string[] {
  const present = isFolder('/etc') ? readdirSync('/etc') : [];
  const settings = present.filter((name) => ETC.some((pattern) => matchesWildcards(pattern, name)));
  return [
    ...SYSTEM,
    ...partsOf('/usr/local'),
    ...(process.platform === 'darwin' ? MACOS : []),
    ...[...settings, ...(online ? ETC_ONLINE : [])].map((name) => join('/etc', name)),
  ].filter((each) => existsSync(each));
}
