import { setImmediate } from 'node:timers/promises';
import type { CatalogSkill, SkillCatalog } from '@skillbelt/discovery';
import { SkillbeltError } from '@skillbelt/policy';
import { parseFrontmatter } from '@skillbelt/skill-format';
import { skillKeywords } from '../keywords/terms.ts';
import type { SkillRecord } from '../store-contract.ts';
import { byName } from '../table/text-column.ts';
import type { SkillFiles } from './skill-files.ts';
import { summaryOf } from './summary.ts';

const MAX_SKILLS = 1_000_000;
const LABEL_KEYS = ['tags', 'keywords', 'triggers'];

/** The skills that belong in an index, by name: those that a model may activate. */
export function indexedSkills(catalog: SkillCatalog): CatalogSkill[] {
  const skills = catalog.skills.filter(({ modelInvocable }) => modelInvocable).sort(byName);
  if (skills.length > MAX_SKILLS) throw new SkillbeltError('index-too-large', 'An index may hold 1,000,000 skills.');
  return skills;
}

function labelsOf({ frontmatter, metadata }: CatalogSkill): string {
  const labels = LABEL_KEYS.flatMap((key) => frontmatter[key] ?? metadata[key]);
  return labels.filter((label) => typeof label === 'string').join(' ');
}

/** The records of the `changed` skills, each read from disk when it is asked for. */
export async function* skillRecords(
  { changed, files }: { changed: CatalogSkill[]; files: SkillFiles },
  vectors: (Int8Array | undefined)[] = [],
  signal?: AbortSignal,
): AsyncGenerator<SkillRecord> {
  for (const [at, skill] of changed.entries()) {
    // The host's other work gets a turn.
    if (at % 64 === 63) await setImmediate(undefined, { signal });
    const { name, description } = skill;
    const { text, digest } = files.read(skill);
    const keywords = skillKeywords(name, summaryOf(skill), `${labelsOf(skill)} ${parseFrontmatter(text).body}`);
    yield { name, description, digest, vector: vectors[at], ...keywords };
  }
  files.save();
}
