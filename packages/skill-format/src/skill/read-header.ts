import type { FieldSet } from '../fields/field-set.ts';
import { quote, type Report } from '../report.ts';
import { type SkillHeader, UNVERSIONED } from './skill.ts';
import { checkSpecification } from './specification.ts';

const CONTROL_CHARACTERS = /\p{Cc}+/gu;

/** The skill that the fields describe. It may be used only if `report` has not failed. */
export function readHeader(fields: FieldSet, directoryName: string | undefined, report: Report): SkillHeader {
  const metadata = fields.metadata();
  const skill: SkillHeader = {
    name: readName(fields, directoryName, report),
    description: fields.requiredText('description', 'Say what the skill does and when to use it.') ?? '',
    version: readVersion(fields, metadata),
    modelInvocable: !fields.flag('disable-model-invocation') && fields.flag('model-invocable') !== false,
    userInvocable: fields.flag('user-invocable') ?? true,
    allowedTools: fields.tools('allowed-tools'),
    disallowedTools: fields.tools('disallowed-tools'),
    argumentHint: fields.text('argument-hint'),
    whenToUse: fields.text('when_to_use'),
    context: fields.text('context'),
    license: fields.text('license'),
    compatibility: fields.text('compatibility'),
    metadata,
    frontmatter: fields.frontmatter,
  };
  if (!skill.allowedTools) checkAgentTools(fields, report);
  checkSpecification(skill, fields, directoryName, report);
  return skill;
}

/** In a skill, `tools` often lists programs or hosts, so it limits nothing. Its author may think that it does. */
function checkAgentTools(fields: FieldSet, report: Report): void {
  const field = fields.get('tools');
  if (!field || !/\b(?:Read|Write|Edit|Grep|Glob|Bash)\b/.test(JSON.stringify(field.value))) return;
  const message = '"tools" limits an agent, and has no effect in a skill.';
  report.warning('restriction-misplaced', field, message, 'To limit the skill, write "allowed-tools".');
}

function readName(fields: FieldSet, directoryName: string | undefined, report: Report): string {
  const hint = 'Add a line such as "name: meeting-notes".';
  const name = directoryName ? fields.text('name') : fields.requiredText('name', hint);
  if (name === undefined && directoryName) {
    const message = `"name" is missing, so the folder's name is used: ${quote(directoryName)}.`;
    report.violation('name-missing', fields.at('name'), message, hint);
  }
  // A name goes into lists, prompts and commands, so it is one line of visible text.
  return (name ?? directoryName ?? '').replace(CONTROL_CHARACTERS, ' ');
}

/** The version of a skill or an agent definition. */
export function readVersion(fields: FieldSet, metadata: Record<string, unknown>): string {
  return fields.text('version') ?? ((typeof metadata.version === 'string' && metadata.version) || UNVERSIONED);
}
