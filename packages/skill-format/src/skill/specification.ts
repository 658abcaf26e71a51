import type { FieldSet } from '../fields/field-set.ts';
import { knownKey, SPECIFIED_KEYS } from '../frontmatter/known-keys.ts';
import { quote, type Report } from '../report.ts';
import type { SkillHeader } from './skill.ts';

export const MAX_LENGTHS = { name: 64, description: 1024, compatibility: 500 };
const ASCII_NAME = /^[a-z\d]+(?:-[a-z\d]+)*$/;

/** Reports where a skill departs from the Agent Skills specification. */
export function checkSpecification(
  skill: SkillHeader,
  fields: FieldSet,
  directoryName: string | undefined,
  report: Report,
): void {
  const { name } = skill;
  if (name !== '' && !ASCII_NAME.test(name) && !isName(name.normalize('NFKC'))) {
    const hint = 'Use lower-case letters, digits and single inner hyphens, as in "meeting-notes".';
    report.violation('name-invalid', fields.at('name'), `The name ${quote(name)} is not a valid skill name.`, hint);
  }
  if (
    name !== '' &&
    directoryName &&
    name !== directoryName &&
    name.normalize('NFKC') !== directoryName.normalize('NFKC')
  ) {
    const message = `The name ${quote(name)} differs from its folder's, ${quote(directoryName)}.`;
    report.violation('name-mismatch', fields.at('name'), message, 'Rename one of them.');
  }
  checkLength('name', name, fields, report);
  checkLength('description', skill.description, fields, report);
  checkLength('compatibility', skill.compatibility ?? '', fields, report);
  if (!report.strict) return;
  for (const field of fields.all) {
    if (SPECIFIED_KEYS.some((key) => key === field.key)) continue;
    const hint = knownKey(field.key)
      ? 'It has an effect only where it is now, so load the skill without strict mode, or remove it.'
      : `Move it under "metadata". The specification has: ${SPECIFIED_KEYS.join(', ')}.`;
    report.error('key-unknown', field, `${quote(field.key)} is not a key of the specification.`, hint);
  }
}

function isName(name: string): boolean {
  return name === name.toLowerCase() && name.split('-').every((word) => /^[\p{L}\p{N}]+$/u.test(word));
}

function checkLength(key: keyof typeof MAX_LENGTHS, text: string, fields: FieldSet, report: Report): void {
  const limit = MAX_LENGTHS[key];
  // The limits count characters, of which an emoji is one.
  const length = text.length > limit ? [...text].length : text.length;
  if (length <= limit) return;
  const message = `"${key}" has ${length} characters, and the specification allows ${limit}.`;
  report.violation(`${key}-too-long`, fields.at(key), message, 'Shorten it.');
}
