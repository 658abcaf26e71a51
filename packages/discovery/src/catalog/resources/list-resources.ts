import { statSync } from 'node:fs';
import { enforcedPolicy, IgnoreRules } from '@skillbelt/policy/internal/aiignore';
import { isInside, realPath, toPosixPath } from '@skillbelt/policy/internal/paths';
import type { Diagnostic } from '@skillbelt/skill-format';
import { finding, unreadable } from '../../scan/findings.ts';
import { isIgnored } from '../../scan/scope.ts';
import { type WalkRules, walk } from '../../scan/walk.ts';
import { resolveSkill, type SkillReference } from '../activate-skill.ts';
import type { CatalogSkill } from '../catalog.ts';
import { type ResourceType, resourceType } from './resource-type.ts';

/** A file in a skill's folder, other than its `SKILL.md`. */
export interface SkillResource {
  /** Relative to the skill's folder, with `/` on every platform. */
  path: string;
  /** The kind of resource, judged by the folder that it is in. */
  type: ResourceType;
  /** In bytes. */
  size: number;
}

/** What tools leave in a folder, and no author put there. */
const LITTER = new Set(['.git', 'node_modules', '.venv', '__pycache__', '.DS_Store']);

/** The skill's resources in path order, or those of one type. A link that leaves the folder is left out. */
export async function listResources(
  skill: SkillReference,
  { type }: { type?: ResourceType } = {},
): Promise<SkillResource[]> {
  const resources = currentResources(resolveSkill(skill));
  return type ? resources.filter((resource) => resource.type === type) : resources;
}

/** The resources as they are now, which may be long after the catalog was loaded. */
export function currentResources(skill: CatalogSkill): SkillResource[] {
  const { directory } = skill;
  const isInPlace = directory !== undefined && realPath(directory) === directory;
  return isInPlace ? findResources(skill, resourceRules(skill, directory), []) : [];
}

/** Walks the skill's folder, and adds to `diagnostics` what it leaves out. `onName` hears each name in that folder. */
export function findResources(
  skill: CatalogSkill,
  ignoreRules: IgnoreRules,
  diagnostics: Diagnostic[],
  onName?: (name: string) => void,
): SkillResource[] {
  const { directory } = skill;
  if (!directory) return [];
  const scope = { rules: ignoreRules.including(directory), options: {}, diagnostics: [] };
  const rules: WalkRules = {
    maxDepth: 32,
    maxEntries: 50_000,
    diagnostics,
    mayFollow(link, target) {
      if (target === skill.path || isInside(directory, target)) return true;
      const message = `The link leads outside the skill's folder, to ${target}.`;
      diagnostics.push(finding('error', 'resource-outside', link, message, 'Replace it with a copy of its target.'));
      return false;
    },
    skips(entry, isDirectory) {
      if (entry.depth === 1) onName?.(entry.name);
      return LITTER.has(entry.name) || isIgnored(entry, isDirectory, scope);
    },
  };
  const resources: SkillResource[] = [];
  walk({ path: directory, real: directory }, rules, {
    folder: () => true,
    file({ name, path, real }) {
      if (real === skill.path) return;
      try {
        const { size } = statSync(real);
        resources.push({ path: toPosixPath(path.slice(directory.length + 1)), type: resourceType(name), size });
      } catch (error) {
        diagnostics.push(unreadable(path, error, 'resource-unreadable'));
      }
    },
  });
  return resources.sort((a, b) => (a.path < b.path ? -1 : 1));
}

/** The rules for the files of a skill's folder, wherever that lies. */
export function resourceRules({ source }: CatalogSkill, directory: string): IgnoreRules {
  return new IgnoreRules(enforcedPolicy(source.aiIgnorePolicy, directory)).including(directory);
}
