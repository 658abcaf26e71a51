import { statSync } from 'node:fs';
import type { CatalogSkill, SkillCatalog } from '@skillbelt/discovery';
import { attempt, cacheFile, digestOf, writeCacheFile } from '../cache/cache-file.ts';
import type { IndexVersion } from '../store-contract.ts';
import { decodeContainer, encodeContainer, readIfExists } from '../table/container.ts';
import { indexedSkills, skillDigest, textOf } from './skill-records.ts';

/** Up to this many skills, reading them all is as quick as a cache. */
export const UNCACHED_SKILLS = 50;

/** How a catalog differs from an index. */
export interface CatalogChanges {
  /** New and changed skills, by name. */
  changed: CatalogSkill[];
  removed: string[];
}

/** What changes whenever the file does. A file written in this tick of the clock could change unseen, so has none. */
function stampOf(path: string): string | undefined {
  const stats = attempt(() => statSync(path));
  if (!stats) return undefined;
  const tick = stats.mtimeMs % 1000 === 0 && stats.ctimeMs % 10 === 0 ? 2000 : 20;
  if (Math.abs(Date.now() - stats.ctimeMs) < tick) return undefined;
  return `${path} ${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}`;
}

function readKnown(file: string): Map<string, string> | undefined {
  const bytes = readIfExists(file);
  return bytes && new Map(decodeContainer(bytes, file).meta as [string, string][]);
}

/** Each skill's digest. The user's cache remembers those of the files, so only a changed file is read. */
function digestsOf(catalog: SkillCatalog, skills: CatalogSkill[], userDirectory?: string): string[] {
  const file = skills.length > UNCACHED_SKILLS && cacheFile('digests', catalog.roots, userDirectory);
  const known = file ? attempt(() => readKnown(file)) : undefined;
  const current: [string, string][] = [];
  const digests = skills.map((skill) => {
    const stamp = file && skill.path && stampOf(skill.path);
    const digest = (stamp && known?.get(stamp)) || digestOf(textOf(skill));
    if (stamp) current.push([stamp, digest]);
    return skillDigest(skill, digest);
  });
  if (file && current.some(([stamp]) => !known?.has(stamp))) writeCacheFile(file, encodeContainer(current, {}));
  return digests;
}

/** Compares the files of a catalog with an index, or with none. */
export async function catalogChanges(
  catalog: SkillCatalog,
  version: IndexVersion | undefined,
  userDirectory?: string,
): Promise<CatalogChanges> {
  const skills = indexedSkills(catalog);
  const digests = digestsOf(catalog, skills, userDirectory);
  const indexed = (await version?.digests()) ?? new Map<string, string>();
  const names = new Set(skills.map(({ name }) => name));
  return {
    changed: skills.filter(({ name }, at) => indexed.get(name) !== digests[at]),
    removed: [...indexed.keys()].filter((name) => !names.has(name)),
  };
}

export function countChanges({ changed, removed }: CatalogChanges): number {
  return changed.length + removed.length;
}
