import { stringify } from 'yaml';
import { FieldSet } from '../fields/field-set.ts';
import { isRestriction, type KnownKey, knownKey } from '../frontmatter/known-keys.ts';
import { Report } from '../report.ts';
import type { ParsedSkill, ParseSkillOptions } from './parse-skill.ts';
import { readHeader } from './read-header.ts';
import { type Skill, UNVERSIONED } from './skill.ts';

/** A skill that is written in code. A `Skill` is one too. */
export interface SkillDefinition extends Partial<Omit<Skill, 'allowedTools' | 'disallowedTools'>> {
  /** The name by which the skill is listed and activated. */
  name: string;
  /** What the skill does and when to use it. A model chooses skills by this text. */
  description: string;
  /** The instructions, in Markdown. */
  content?: string;
  /** The tool rules that the skill keeps to, such as `Bash(git log:*)`. By default, it sets no limit. */
  allowedTools?: string | readonly string[];
  /** The tool rules that are denied while the skill is active. None by default. */
  disallowedTools?: string | readonly string[];
}

const RESTRICTION_PROPERTIES = new Set(['allowedTools', 'disallowedTools', 'modelInvocable', 'userInvocable']);

/** Makes a skill that has no file. A catalog checks it when it is added; `validateSkillDefinition` checks it now. */
export function agentSkill(definition: SkillDefinition): Skill {
  const report = new Report({});
  const skill = readDefinition(definition, undefined, report);
  // What could not be read is kept as it was given, so that any later check refuses the skill.
  return report.failed
    ? Object.assign(skill, { allowedTools: undefined, disallowedTools: undefined }, definition)
    : skill;
}

/** Checks a skill that is written in code, by the rules for a file. */
export function validateSkillDefinition(
  definition: SkillDefinition,
  options: ParseSkillOptions = {},
): ParsedSkill & { valid: boolean } {
  const report = new Report(options);
  const skill = readDefinition(definition, options.directoryName, report);
  return { valid: !report.failed, skill: report.failed ? null : skill, diagnostics: report.diagnostics };
}

/** The text of a `SKILL.md` that would parse as this skill. */
export function formatSkill(skill: SkillDefinition): string {
  const frontmatter = stringify(toFrontmatter(skill), { lineWidth: 0 });
  return `---\n${frontmatter}---\n${skill.content ?? skill.body ?? ''}\n`;
}

function readDefinition(definition: SkillDefinition, directoryName: string | undefined, report: Report): Skill {
  const fields = Object.entries(toFrontmatter(definition)).map(([key, value]) => ({ key, value }));
  const header = readHeader(new FieldSet(fields, report, {}), directoryName, report);
  return Object.assign(header, { body: definition.content ?? definition.body ?? '' });
}

/** The definition's properties as front matter. They replace what its `frontmatter` says of the same keys. */
function toFrontmatter(definition: SkillDefinition): Record<string, unknown> {
  const { version, metadata = {}, modelInvocable, userInvocable } = definition;
  const properties: [KnownKey, unknown][] = [
    ['name', definition.name],
    ['description', definition.description],
    ['version', version === UNVERSIONED || version === metadata.version ? undefined : version],
    ['allowed-tools', definition.allowedTools],
    ['disallowed-tools', definition.disallowedTools],
    ['disable-model-invocation', modelInvocable === false || undefined],
    ['model-invocable', typeof modelInvocable === 'boolean' ? undefined : modelInvocable],
    ['user-invocable', userInvocable === true ? undefined : userInvocable],
    ['metadata', Object.keys(metadata).length > 0 ? metadata : undefined],
    ['argument-hint', definition.argumentHint],
    ['when_to_use', definition.whenToUse],
    ['context', definition.context],
    ['license', definition.license],
    ['compatibility', definition.compatibility],
  ];
  const given = properties.filter(([, value]) => value !== undefined);
  const others = Object.entries(definition.frontmatter ?? {}).filter(
    ([written, value]) => value !== undefined && !given.some(([key]) => key === knownKey(written)),
  );
  // JavaScript callers may write a restriction under its front matter name, such as `allowed-tools`.
  const renamed = Object.entries(definition).filter(
    ([name, value]) =>
      value !== undefined && !RESTRICTION_PROPERTIES.has(name) && isRestriction(knownKey(name), 'skill'),
  );
  return Object.fromEntries([...given, ...others, ...renamed]);
}
