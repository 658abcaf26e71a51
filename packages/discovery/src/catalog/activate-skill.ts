import { SkillbeltError } from '@skillbelt/policy';
import { errorCode, errorMessage } from '@skillbelt/policy/internal/errors';
import { realPath } from '@skillbelt/policy/internal/paths';
import { type Diagnostic, parseSkill, type Skill } from '@skillbelt/skill-format';
import { formatSkill, quote } from '@skillbelt/skill-format/internal';
import { readTextFile } from '../scan/read-text-file.ts';
import type { CatalogSkill } from './catalog.ts';
import { applyCodexSwitch } from './codex-switch.ts';
import { loadCatalog } from './load-catalog.ts';

/** A skill of a catalog, or the path of a skill's folder. */
export type SkillReference = CatalogSkill | string;

/** The skill's instructions: its Markdown as it is on disk now, without the front matter. */
export async function activateSkill(skill: SkillReference): Promise<string> {
  return readSkill(resolveSkill(skill)).body;
}

export function resolveSkill(skill: SkillReference): CatalogSkill {
  if (typeof skill !== 'string') return skill;
  const { skills, diagnostics } = loadCatalog({ files: [skill], sourceMode: 'replace' });
  if (skills[0]) return skills[0];
  const cause = diagnostics.find(({ severity }) => severity === 'error') ?? diagnostics[0];
  if (cause && cause.code !== 'source-missing' && cause.code !== 'entry-point-missing') throw doesNotLoad(skill, cause);
  throw new SkillbeltError('skill-not-found', `There is no SKILL.md in ${skill}.`);
}

/** The skill as its file is now. Header and body come from one read, so a new body never gets old restrictions. */
export function readSkill(skill: CatalogSkill): Skill {
  const { path, directory } = skill;
  if (!path || !directory) return { ...skill, body: skill.body ?? '' };
  const { skill: current, diagnostics } = parseSkill(readSkillText(skill), { directoryName: skill.name, path });
  if (current && applyCodexSwitch(current, directory, diagnostics)) return current;
  throw doesNotLoad(
    path,
    diagnostics.find(({ severity }) => severity === 'error'),
  );
}

/** The whole text of a skill's `SKILL.md`. For a skill in memory, such a text is generated. */
export function readSkillText(skill: CatalogSkill): string {
  if (!skill.path) return formatSkill(skill);
  try {
    // The catalog checked only the links that existed when it loaded, so a new link on the path is refused.
    if (realPath(skill.path) !== skill.path) throw new Error('a link has taken its place');
    return readTextFile(skill.path);
  } catch (cause) {
    const reason = errorCode(cause) === 'ENOENT' ? `${skill.path} is gone` : errorMessage(cause);
    throw new SkillbeltError('skill-unreadable', `The skill ${quote(skill.name)} cannot be read: ${reason}.`, {
      cause,
    });
  }
}

function doesNotLoad(path: string, cause: Diagnostic | undefined): SkillbeltError {
  const line = cause?.line ? `, line ${cause.line}` : '';
  return new SkillbeltError(
    'skill-invalid',
    `The skill does not load (${cause?.path ?? path}${line}): ${cause?.message}`,
  );
}
