import type { CreatedSkill, CreateSkillOptions } from './create-skill.ts';
import type { PackedSkill, PackSkillOptions } from './pack-skill.ts';

// Each function loads its code when it is first called, so that a program which only reads skills pays nothing for it.

/** Creates a skill that follows the specification, with a trigger file to fill in. It never overwrites a folder. */
export async function createSkill(name: string, options?: CreateSkillOptions): Promise<CreatedSkill> {
  return (await import('./create-skill.ts')).createSkill(name, options);
}

/** Writes the skill at `path` to a `.skill` file, without its tests or secrets. The same files give the same bytes. */
export async function packSkill(path: string, options?: PackSkillOptions): Promise<PackedSkill> {
  return (await import('./pack-skill.ts')).packSkill(path, options);
}
