import { setImmediate } from 'node:timers/promises';
import type { CatalogSkill, SkillCatalog } from '@skillbelt/discovery';
import { readSkillText } from '@skillbelt/discovery/internal';
import { SkillbeltError } from '@skillbelt/policy';
import { errorCode } from '@skillbelt/policy/internal/errors';
import { parseFrontmatter } from '@skillbelt/skill-format';
import { digestOf } from '../cache/cache-file.ts';
import { skillKeywords } from '../keywords/terms.ts';
import type { SkillRecord } from '../store-contract.ts';
import { byName } from '../table/text-column.ts';
import { summaryOf } from './summary.ts';

const MAX_SKILLS = 1_000_000;
const LABEL_KEYS = ['tags', 'keywords', 'triggers'];

/** The skills that belong in an index, by name: those that a model may activate. */
export function indexedSkills(catalog: SkillCatalog): CatalogSkill[] {
  const skills = catalog.skills.filter(({ modelInvocable }) => modelInvocable).sort(byName);
  if (skills.length > MAX_SKILLS) throw new SkillbeltError('index-too-large', 'An index may hold 1,000,000 skills.');
  return skills;
}

/** A skill's file, with the line endings of any checkout made alike. One that has just vanished is empty. */
export function textOf(skill: CatalogSkill): string {
  try {
    return readSkillText(skill).replaceAll('\r\n', '\n');
  } catch (error) {
    if (errorCode(error) === 'skill-unreadable') return '';
    throw error;
  }
}

/** Covers the metadata as well as the file, since the file may have changed after the catalog read it. */
export function skillDigest({ name, description, whenToUse }: CatalogSkill, textDigest: string): string {
  return digestOf([name, description, whenToUse, textDigest].join('\0'));
}

function labelsOf({ frontmatter, metadata }: CatalogSkill): string {
  const labels = LABEL_KEYS.flatMap((key) => frontmatter[key] ?? metadata[key]);
  return labels.filter((label) => typeof label === 'string').join(' ');
}

/** The records of `skills`, each read from disk when it is asked for. */
export async function* skillRecords(
  skills: CatalogSkill[],
  vectors: (Int8Array | undefined)[] = [],
  signal?: AbortSignal,
): AsyncGenerator<SkillRecord> {
  for (const [at, skill] of skills.entries()) {
    // The host's other work gets a turn.
    if (at % 64 === 63) await setImmediate(undefined, { signal });
    const { name, description } = skill;
    const text = textOf(skill);
    const keywords = skillKeywords(name, summaryOf(skill), `${labelsOf(skill)} ${parseFrontmatter(text).body}`);
    yield { name, description, digest: skillDigest(skill, digestOf(text)), vector: vectors[at], ...keywords };
  }
}
