import { type CatalogSkill, loadCatalog, type SkillCatalog } from '@skillbelt/discovery';
import { SkillbeltError } from '@skillbelt/policy';
import { nearNames } from '@skillbelt/policy/internal/errors';
import type { Diagnostic } from '@skillbelt/skill-format';
import type { Activator } from '../config/events.ts';
import { disablingPattern, skillSourceOptions } from '../config/source-options.ts';
import type { SkillsToolOptions } from '../config/toolbox-options.ts';

/** The catalog at one moment, filtered by the host's options. All conversations share it, and none changes it. */
export interface SkillView {
  catalog: SkillCatalog;
  /** The skills that are not switched off. */
  enabled: CatalogSkill[];
  /** The enabled skills that the model may see and activate, by name. */
  offered: Map<string, CatalogSkill>;
  /** The pattern that switches a skill off, if one does. */
  disabledBy(skill: CatalogSkill): string | undefined;
}

export function loadSkillView(options: SkillsToolOptions): SkillView {
  const catalog = loadCatalog(skillSourceOptions(options));
  if (options.strict) throwOnErrors(catalog.diagnostics);
  const disabledBy = (skill: CatalogSkill): string | undefined => disablingPattern(options, skill);
  const enabled = catalog.skills.filter((skill) => disabledBy(skill) === undefined);
  const offered = new Map(enabled.filter((skill) => skill.modelInvocable).map((skill) => [skill.name, skill]));
  return { catalog, enabled, offered, disabledBy };
}

/** In strict mode, any error among the diagnostics ends the build. */
export function throwOnErrors(diagnostics: Diagnostic[]): void {
  const errors = diagnostics.filter(({ severity }) => severity === 'error');
  if (errors.length === 0) return;
  const lines = errors
    .slice(0, 10)
    .map(({ path, line, message }) => `${[path, line].filter(Boolean).join(':')} ${message}`);
  throw new SkillbeltError('catalog-invalid', `Strict mode found ${errors.length} error(s):\n${lines.join('\n')}`);
}

/** The skill called `name`, if `by` may activate it. An error for the model names no skill that is hidden from it. */
export function takeSkill(view: SkillView, name: string, by: Activator): CatalogSkill {
  if (by === 'model') {
    const skill = view.offered.get(view.catalog.get(name)?.name ?? name);
    if (skill) return skill;
    const meanings = meaningsOf(name, view.offered.values());
    const near = meanings.length > 0 ? meanings : nearNames(name, view.offered.keys());
    const advice =
      near.length > 0 ? `Did you mean: ${near.join(', ')}?` : 'Use a listed name, or go on without a skill.';
    throw new SkillbeltError(
      'skill-not-found',
      `No skill called ${JSON.stringify(name)} is available to you. ${advice}`,
    );
  }
  const skill = view.catalog.require(name);
  const pattern = view.disabledBy(skill);
  if (pattern === undefined) return skill;
  throw new SkillbeltError('skill-disabled', `The skill "${skill.name}" is switched off by "${pattern}".`);
}

/** The listed names of the plugins' skills that share the short name `name`. */
export function meaningsOf(name: string, skills: Iterable<CatalogSkill>): string[] {
  return [...skills].filter(({ shortName }) => shortName === name).map((skill) => skill.name);
}
