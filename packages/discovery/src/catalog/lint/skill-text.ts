import type { Diagnostic } from '@skillbelt/skill-format';
import type { CatalogSkill } from '../catalog.ts';

type SkillOnDisk = CatalogSkill & { path: string; directory: string };

/** A skill that loaded, and the text of its `SKILL.md`. */
export interface SkillText {
  skill: SkillOnDisk;
  text: string;
}

/** Something that is wrong at an offset in that text. */
export interface Problem {
  offset: number;
  message: string;
  hint: string;
}

export function isOnDisk(skill: CatalogSkill): skill is SkillOnDisk {
  return skill.path !== undefined && skill.directory !== undefined;
}

/** Where the body starts: after the line that closes the front matter. */
export function bodyStart(text: string): number {
  const closing = /(?<=\S\s*[\r\n])---+[ \t]*(?=[\r\n]|$)/.exec(text);
  return closing ? closing.index + closing[0].length : 0;
}

/** Where a top-level key of the front matter is, or else 0. */
export function keyOffset(text: string, key: string): number {
  return Math.max(0, text.search(new RegExp(`^["']?${key.replaceAll('-', '[-_ ]?')}["']? *:`, 'im')));
}

/** The problems as warnings, each with its line and column. */
export function warnings({ skill, text }: SkillText, code: string, problems: (Problem | undefined)[]): Diagnostic[] {
  return problems
    .filter((problem) => problem !== undefined)
    .map(({ offset, message, hint }) => {
      const lines = text.slice(0, offset).split(/\r\n?|\n/);
      const column = (lines.at(-1)?.length ?? 0) + 1;
      return { severity: 'warning', code, message, path: skill.path, line: lines.length, column, hint };
    });
}
