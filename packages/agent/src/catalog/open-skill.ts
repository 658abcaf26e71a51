import { type CatalogSkill, listResources } from '@skillbelt/discovery';
import { readSkill } from '@skillbelt/discovery/internal';
import { SkillbeltError } from '@skillbelt/policy';
import { renderActivatedSkill } from '@skillbelt/skill-format';
import type { Activator } from '../config/events.ts';
import type { SkillsToolOptions } from '../config/toolbox-options.ts';
import { skillValues } from './skill-values.ts';
import { type SkillView, takeSkill } from './skill-view.ts';

/** Who asks to activate which skill, and with what arguments. */
export interface SkillRequest {
  name: string;
  by: Activator;
  args?: string;
}

/** A skill as its file is now, and its instructions as the model gets them. */
export interface OpenedSkill {
  skill: CatalogSkill;
  text: string;
}

/** Reads header and body together, so that a file edited since the scan never runs under its old restrictions. */
export async function openSkill(
  view: SkillView,
  request: SkillRequest,
  options: SkillsToolOptions,
  sessionId?: string,
): Promise<OpenedSkill> {
  const { name, by, args } = request;
  const listed = takeSkill(view, name, by);
  const { body, ...header } = readSkill(listed);
  const { shortName, qualifiedName, path, directory, source } = listed;
  const skill: CatalogSkill = { ...header, name: listed.name, shortName, qualifiedName, path, directory, source };
  if (by === 'model' && !skill.modelInvocable) {
    throw new SkillbeltError('skill-manual-only', `Only the user can start "${name}". Go on without it.`);
  }
  const resources = (await listResources(listed)).map(({ path }) => path);
  await options.onActivate?.(skill, { by, args });
  return {
    skill,
    text: renderActivatedSkill({ ...skill, body, resources, args, sessionId, ...skillValues(skill, options) }),
  };
}
