import type { CatalogSkill } from '@skillbelt/discovery';
import type { SkillsToolboxOptions } from '../config/toolbox-options.ts';
import type { SkillView } from './skill-view.ts';

/** Each folder is a mount of the shell's sandbox, so a larger catalog is opened by its source folders instead. */
const MAX_SINGLE_FOLDERS = 100;

/** The skills' folders and, since their instructions may point there, their plugins'. */
function foldersOf(skills: readonly CatalogSkill[]): string[] {
  return [...new Set(skills.flatMap(({ directory, source }) => [directory ?? [], source.pluginRoot ?? []].flat()))];
}

export function allSkillFolders({ enabled, catalog }: SkillView): string[] {
  return enabled.length <= MAX_SINGLE_FOLDERS ? foldersOf(enabled) : catalog.roots;
}

export interface SkillAccess {
  readOnlyDirectories: string[];
  protectedPaths: string[];
}

/**
 * The read-only folders that skills add to the jail: those of the active skills or, while none is active, of all
 * skills.
 */
export function skillAccess(
  { folders, catalog }: SkillView & { folders: string[] },
  active: readonly CatalogSkill[],
  { perSkillSandbox = true, readOnlyDirectories = [], protectedPaths = [] }: SkillsToolboxOptions,
): SkillAccess {
  const others = active.length > 0 && perSkillSandbox ? [] : folders;
  return {
    readOnlyDirectories: [...new Set([...readOnlyDirectories, ...foldersOf(active), ...others])],
    protectedPaths: [...protectedPaths, ...catalog.roots],
  };
}
