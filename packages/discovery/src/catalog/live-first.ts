import { sep } from 'node:path';
import { relativeInside } from '@skillbelt/policy/internal/paths';
import type { SkillSource } from '../scan/source.ts';
import type { CatalogSkill } from './catalog.ts';

/** Orders the skills of one source so that each live skill comes before its copies, such as `.archive/ship`. */
export function liveFirst(skills: CatalogSkill[], { realPath: root = '' }: SkillSource): CatalogSkill[] {
  const live = new Map<string, CatalogSkill>();
  for (const skill of skills) {
    const rival = live.get(skill.name);
    if (!rival || remoteness(skill, root) < remoteness(rival, root)) live.set(skill.name, skill);
  }
  if (live.size === skills.length) return skills;
  const isLive = (skill: CatalogSkill): boolean => live.get(skill.name) === skill;
  return [...skills.filter(isLive), ...skills.filter((skill) => !isLive(skill))];
}

/** A hidden folder weighs most, then depth, then a folder that has another name than its skill. */
function remoteness({ name, directory = '' }: CatalogSkill, root: string): number {
  const folders = relativeInside(root, directory)?.split(sep) ?? [name];
  const isHidden = folders.some((folder) => folder.startsWith('.'));
  return (isHidden ? 1000 : 0) + folders.length * 2 + (folders.at(-1) === name ? 0 : 1);
}
