import type { Stats } from 'node:fs';

/** Why an entry of a skill's folder is not copied. */
export type LeftOutReason = 'link' | 'special-file' | 'hidden' | 'dependencies' | 'generated' | 'ignored';

/** Hidden names that skills ship, in templates mostly. Others, such as `.git`, `.env` and `.npmrc`, may hold secrets. */
const SHIPPED_HIDDEN =
  /^\.(git(ignore|keep|attributes|hub)|keep|editorconfig|dockerignore|nvmrc|\w+-version|\w+-plugin|env\.(example|sample|template)|(eslint|prettier|markdownlint|babel)[\w.-]*)$/;

/** Running a skill's scripts, or opening its folder, makes these. They are nobody's work. */
const GENERATED = new Set(['__pycache__', '.DS_Store', 'Thumbs.db', 'desktop.ini']);

/** Why the entry is not copied, or undefined for an ordinary file or folder. */
export function reasonToLeaveOut(name: string, stats: Stats): LeftOutReason | undefined {
  if (stats.isSymbolicLink()) return 'link';
  if (!stats.isFile() && !stats.isDirectory()) return 'special-file';
  if (GENERATED.has(name)) return 'generated';
  if (name === 'node_modules') return 'dependencies';
  return name.startsWith('.') && !SHIPPED_HIDDEN.test(name) ? 'hidden' : undefined;
}
