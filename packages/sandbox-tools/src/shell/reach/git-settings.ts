// A confined command cannot read the user's git configuration, which may hold tokens. It gets a copy of the few settings
// without which git would refuse to work, or commit the wrong thing.
import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { readBounded } from '@skillbelt/policy/internal/limits';
import { relativeInside } from '@skillbelt/policy/internal/paths';
import type { Jail } from '../../jail/jail.ts';
import { remembered } from '../../remembered.ts';
import { CACHE_MS, findProgram, isTrusted } from '../host-programs.ts';
import type { GitSettings } from '../sandbox.ts';

const COPIED = String.raw`^(user\.(name|email)|core\.(autocrlf|eol)|init\.defaultbranch)$`;
/** Git distrusts another owner's repository because it could run programs. Here those would run confined. */
const TRUST_ALL = '[safe]\ndirectory = *\n';
/** Housekeeping would outlive its command, and what it deletes is never written back. */
const NO_HOUSEKEEPING = '[gc]\nauto = 0\n[maintenance]\nauto = false\n';
const MAX_IGNORE_BYTES = 1024 * 1024;

const known = new Map<string, Promise<GitSettings>>();

/** The user's git settings, as they apply in the workspace. */
export function userGitSettings(jail: Jail, untrusted: readonly string[]): Promise<GitSettings> {
  const key = JSON.stringify([jail.userDirectory, untrusted, Math.floor(Date.now() / CACHE_MS)]);
  return remembered(known, key, () => readSettings(jail, untrusted));
}

async function readSettings(jail: Jail, untrusted: readonly string[]): Promise<GitSettings> {
  const git = findProgram('git', untrusted);
  if (!git) return { config: TRUST_ALL, ignore: '' };
  const options = { cwd: jail.workspace, env: { ...process.env, HOME: jail.userDirectory }, timeout: 5000 };
  // Git fails when nothing is set, and then there is nothing to copy.
  const ask = (...args: string[]): Promise<string> =>
    promisify(execFile)(git, ['config', ...args], options).then(
      ({ stdout }) => stdout.trim(),
      () => '',
    );
  // A repository's own configuration must not choose which of the host's files is copied in.
  const [settings, excludesFile] = await Promise.all([
    ask('--get-regexp', COPIED),
    ask('--global', '--includes', '--path', 'core.excludesFile'),
  ]);
  const copied = [...settings.matchAll(/^(\w+)\.(\w+) (.+)/gm)].map(
    ([, section, key, value = '']) => `[${section}]\n${key} = "${value.replace(/["\\]/g, '\\$&')}"\n`,
  );
  const ignoreFile =
    excludesFile || join(process.env.XDG_CONFIG_HOME || join(jail.userDirectory, '.config'), 'git', 'ignore');
  return {
    config: TRUST_ALL + NO_HOUSEKEEPING + copied.join(''),
    ignore: isTrusted(ignoreFile, untrusted) ? textOf(ignoreFile) : '',
  };
}

/** Adds these paths to git's global ignore list, so that `git status` and `git add` skip them. */
export function alsoIgnoring(settings: GitSettings, workspace: string, paths: readonly string[]): GitSettings {
  const relativePaths = paths.flatMap((path) => relativeInside(workspace, path) ?? []);
  const patterns = relativePaths.map((path) => `/${path.replace(/[*?[\\ ]/g, '\\$&').replace(/[\r\n]/g, '?')}`);
  return { ...settings, ignore: [settings.ignore, ...patterns].join('\n') };
}

function textOf(file: string): string {
  try {
    return readBounded(file, MAX_IGNORE_BYTES).bytes.toString();
  } catch {
    // Git too goes on without a file that it cannot read.
    return '';
  }
}
