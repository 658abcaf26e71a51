import { toPosixPath } from '../paths/containment.ts';
import { RULE_FILES } from './ignore-files.ts';

/**
 * The paths that no tool may write, in any folder: rule files, `.agents`, and those settings of other agents and
 * editors that start programs. A folder is protected with everything below it.
 */
export const PROTECTED_PATHS: readonly string[] = [
  ...RULE_FILES.map(toPosixPath),
  '.agents',
  '.claude/agents',
  '.claude/commands',
  '.claude/hooks',
  '.claude/skills',
  '.mcp.json',
  '.cursor/mcp.json',
  '.cursor/hooks.json',
  '.codex/config.toml',
  '.codex/hooks.json',
  '.gemini/settings.json',
  '.roo/mcp.json',
  '.zed/settings.json',
  '.zed/tasks.json',
  '.vscode/tasks.json',
  '.vscode/mcp.json',
  '.vscode/settings.json',
  '.husky',
];

/**
 * The paths that no tool may write in the user's folder, because a shell, a login or an agent runs them at start-up.
 */
export const PROTECTED_HOME_PATHS: readonly string[] = [
  ...['.profile', '.bashrc', '.bash_profile', '.bash_login', '.bash_logout', '.bash_aliases', '.bashrc.d'],
  ...['.zshenv', '.zprofile', '.zshrc', '.zlogin', '.zlogout', '.kshrc', '.cshrc', '.tcshrc', '.login'],
  ...['.config/fish', '.config/nushell', '.config/powershell', 'Documents/PowerShell', 'Documents/WindowsPowerShell'],
  ...['.xinitrc', '.xprofile', '.pam_environment', '.config/environment.d', '.config/autostart', '.config/systemd'],
  ...['Library/LaunchAgents', '.ssh', '.claude.json', '.config/skillbelt'],
];

const anyOf = (paths: readonly string[]): string => paths.map((path) => RegExp.escape(path.toLowerCase())).join('|');
const ANYWHERE = new RegExp(`(?:^|/)(?:${anyOf(PROTECTED_PATHS)}|\\.claude/settings[^/]*\\.json)(?:/|$)`);
const IN_HOME = new RegExp(`^(?:${anyOf(PROTECTED_HOME_PATHS)})(?:/|$)`);

/** Whether a path, relative to a root, is protected from writing. */
export function isProtectedPath(relativePath: string): boolean {
  return ANYWHERE.test(foldName(toPosixPath(relativePath)));
}

/** Whether a path, relative to the user's folder, is one of the start-up files that are protected there. */
export function isProtectedInHome(relativePath: string): boolean {
  return IN_HOME.test(foldName(toPosixPath(relativePath)));
}

/**
 * Normalizes a path so that all names that some file system treats as equal become equal. It removes differences of
 * letter case, invisible characters, and Windows' alternate data streams and trailing dots. This applies on every
 * platform, since any of them can mount such a file system.
 */
export function foldName(path: string): string {
  return path
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/(?<=[^\\/. ])[. ]*(?::[^\\/]+)?(?=[\\/]|$)/g, '');
}
