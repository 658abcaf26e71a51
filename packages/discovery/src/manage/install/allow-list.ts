import type { Stats } from 'node:fs';

/** Why an entry of a skill's folder is not copied. */
export type LeftOutReason = 'link' | 'special-file' | 'hidden' | 'dependencies' | 'generated' | 'secret' | 'ignored';

/** Hidden names that skills ship, in templates mostly. Others, such as `.git`, `.env` and `.npmrc`, may hold secrets. */
const SHIPPED_HIDDEN =
  /^\.(git(ignore|keep|attributes|hub)|keep|editorconfig|dockerignore|nvmrc|\w+-version|\w+-plugin|env\.(example|sample|template)|(eslint|prettier|markdownlint|babel)[\w.-]*)$/;

/** Running a skill's scripts, or opening its folder, creates these. Losing them loses no work. */
export const GENERATED: ReadonlySet<string> = new Set(['__pycache__', '.DS_Store', 'Thumbs.db', 'desktop.ini']);

/** Hidden names that belong to a tool or sound private. They stay behind even if the skill mentions them. */
const NEVER_SHIPPED =
  /^\.(git|hg|svn|idea|vscode|claude|codex|cursor|gemini|agents|memory|config|local|docker|kube|ssh|aws|gnupg|skillbelt-.*|.*(env|cache|history|secret|token|credential|key|auth|pass|cookie|session|npmrc|yarnrc|netrc|pypirc).*)$/i;

/** What cloud consoles call the keys that they hand out, and users put beside a skill's scripts. */
const CREDENTIALS = /^(credentials|client_secret.*|service[-_]?account(?:[-_]?key)?)\.json$/i;

/** Whether a file holds the credentials of whoever has set the skill up. */
export function isCredentialsFile(name: string): boolean {
  return CREDENTIALS.test(name) && !/example|sample|template/i.test(name);
}

/** Whether a hidden name is copied once the skill's files mention it. */
export function shipsWhenUsed(name: string): boolean {
  return !NEVER_SHIPPED.test(name);
}

/** Why the entry is not copied, or undefined for an ordinary file or folder. `used` are hidden names to copy. */
export function reasonToLeaveOut(name: string, stats: Stats, used: ReadonlySet<string>): LeftOutReason | undefined {
  if (stats.isSymbolicLink()) return 'link';
  if (!stats.isFile() && !stats.isDirectory()) return 'special-file';
  if (GENERATED.has(name)) return 'generated';
  if (name === 'node_modules') return 'dependencies';
  return name.startsWith('.') && !SHIPPED_HIDDEN.test(name) && !used.has(name) ? 'hidden' : undefined;
}
