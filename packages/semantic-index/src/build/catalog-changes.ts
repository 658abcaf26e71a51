import type { CatalogSkill, SkillCatalog } from '@skillbelt/discovery';
import type { IndexVersion } from '../store-contract.ts';
import { SkillFiles } from './skill-files.ts';
import { indexedSkills } from './skill-records.ts';

/** How a catalog differs from an index. */
export interface CatalogChanges {
  /** New and changed skills, by name. */
  changed: CatalogSkill[];
  removed: string[];
  /** Reads the changed skills, and remembers their digests for the next comparison. */
  files: SkillFiles;
}

/** Compares the files of a catalog with an index, or with none. A skill that the index lacks is not read. */
export async function catalogChanges(
  catalog: SkillCatalog,
  version: IndexVersion | undefined,
  userDirectory?: string,
): Promise<CatalogChanges> {
  const skills = indexedSkills(catalog);
  const files = new SkillFiles(catalog, userDirectory);
  const unmatched = new Map(await version?.digests());
  const changed = skills.filter((skill) => {
    const indexed = unmatched.get(skill.name);
    unmatched.delete(skill.name);
    return indexed === undefined || indexed !== files.digest(skill);
  });
  files.save();
  return { changed, removed: [...unmatched.keys()], files };
}

export function countChanges({ changed, removed }: CatalogChanges): number {
  return changed.length + removed.length;
}
