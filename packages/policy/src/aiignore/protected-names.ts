import { toPosixPath } from '../paths/containment.ts';
import { RULE_FILES } from './ignore-files.ts';

/**
 * What no tool may write, in whichever folder it lies: the files of rules, the agent's own folder, and other agents'
 * and editors' settings that start programs. A folder counts with all that is below it.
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

/** What no tool may write in the user's folder: what a shell, a login or an agent runs when it starts. */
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
 * One form for all the names that some file system takes for the same: letter case, invisible characters, and Windows'
 * streams and trailing dots. It applies on every platform, since any of them can mount such a file system.
 */
export function foldName(path: string): string {
  return path
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/(?<=[^\\/. ])[. ]*(?::[^\\/]+)?(?=[\\/]|$)/g, '');
}
