import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { isAbsolute, join } from 'node:path';
import { SkillbeltError } from '@skillbelt/policy';

const FILE_NAMES = ['config.yaml', 'config.yml', 'config.json'];

/** Skillbelt's folder in the user's configuration folder. A relative setting would lead into the workspace. */
export function userConfigFolder(): string {
  const { XDG_CONFIG_HOME, APPDATA } = process.env;
  const named = [XDG_CONFIG_HOME, process.platform === 'win32' ? APPDATA : undefined];
  return join(named.find((folder) => folder && isAbsolute(folder)) ?? join(homedir(), '.config'), 'skillbelt');
}

/** The files that apply: the user's own, then the one that `--config` names. `--no-config` is `false`. */
export function findConfigFiles(named: string | false | undefined): string[] {
  if (named === false) return [];
  const own = FILE_NAMES.map((name) => join(userConfigFolder(), name)).filter((file) => existsSync(file));
  if (own.length > 1) throw new SkillbeltError('config-invalid', `Keep only one of ${own.join(' and ')}.`);
  return [...new Set(named ? [...own, named] : own)];
}
