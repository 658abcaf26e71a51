import type { CatalogSkill } from '@skillbelt/discovery';
import { readSkill, readSkillText } from '@skillbelt/discovery/internal';
import { MAX_LENGTHS } from '@skillbelt/skill-format/internal';
import { stringify } from 'yaml';

/** The name by the specification's rule, which the extension enforces: `Meeting Notes` is `meeting-notes`. */
export function servedName(name: string): string {
  const words =
    name
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .toLowerCase()
      .match(/[a-z0-9]+/g) ?? [];
  return words.join('-').slice(0, MAX_LENGTHS.name).replace(/-$/, '');
}

/**
 * The texts to try as a skill's `SKILL.md`. The author's own comes first. The second means the same, in the form that
 * the extension's strict clients accept, since most real skills depart from the specification somewhere.
 */
export function* skillFileTexts(skill: CatalogSkill): Generator<string> {
  yield readSkillText(skill);
  const { body, description, compatibility, metadata, frontmatter } = readSkill(skill);
  const asText = (value: unknown): string => (typeof value === 'string' ? value : JSON.stringify(value));
  const conforming = {
    ...frontmatter,
    name: servedName(skill.name),
    description: cut(description, MAX_LENGTHS.description),
    compatibility: compatibility ? cut(compatibility, MAX_LENGTHS.compatibility) : undefined,
    metadata:
      'metadata' in frontmatter
        ? Object.fromEntries(Object.entries(metadata).map(([key, value]) => [key, asText(value)]))
        : undefined,
  };
  const style = {
    lineWidth: 0,
    defaultStringType: 'QUOTE_DOUBLE',
    defaultKeyType: 'PLAIN',
    doubleQuotedAsJSON: true,
    aliasDuplicateObjects: false,
  } as const;
  yield `---\n${stringify(conforming, style)}---\n${body}\n`;
}

function cut(text: string, length: number): string {
  const characters = [...text];
  return characters.length > length ? `${characters.slice(0, length - 1).join('')}…` : text;
}
