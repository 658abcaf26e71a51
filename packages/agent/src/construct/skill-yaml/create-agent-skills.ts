import {
  activateSkill,
  type CatalogSkill,
  listResources,
  readResource,
  type SkillResource,
} from '@skillbelt/discovery';
import type { Diagnostic } from '@skillbelt/skill-format';
import { loadSkillView } from '../../catalog/skill-view.ts';
import type { SkillsToolboxOptions } from '../../config/toolbox-options.ts';
import { configOptions, type SkillConfig } from './skill-config.ts';

/**
 * The skills that one configuration names, with methods to read their metadata, instructions and resources. A method
 * that reads a skill's files throws `skill-not-found` for an unknown name.
 */
export interface SkillSet {
  /** The configuration as options, for `SkillsAgent.builder(options)` or `createSkillsToolbox`. */
  options: SkillsToolboxOptions;
  /** The errors and warnings from loading. */
  diagnostics: Diagnostic[];
  /** Returns the metadata of every skill. */
  list(): CatalogSkill[];
  /** Returns the metadata of one skill, or `undefined` if no skill has that name. */
  get(name: string): CatalogSkill | undefined;
  /** Reads a skill's instructions: the body of its `SKILL.md`. */
  activateSkill(name: string): Promise<string>;
  /** Lists the other files in a skill's folder. */
  listResources(name: string): Promise<SkillResource[]>;
  /** Lists a skill's files of one type: `instructions`, `code` or `data`. */
  getResourcesByType(name: string, type: SkillResource['type']): Promise<SkillResource[]>;
  /** Reads one of a skill's files. `path` is relative to the skill's folder, and cannot leave it. */
  readResource(name: string, path: string): Promise<Buffer>;
}

/**
 * Loads a set of skills. `source` is the path of a `skill.yaml`, the path of a folder of skills, or a `spec` object. By
 * default, the `.agents/skills` folders are searched. The set is only returned, and is not registered anywhere.
 */
export async function createAgentSkills(source: string | SkillConfig = {}): Promise<SkillSet> {
  const options = configOptions(source);
  const { catalog } = loadSkillView(options);
  return {
    options,
    diagnostics: catalog.diagnostics,
    list: () => [...catalog.skills],
    get: (name) => catalog.get(name),
    activateSkill: async (name) => activateSkill(catalog.require(name)),
    listResources: async (name) => listResources(catalog.require(name)),
    getResourcesByType: async (name, type) => listResources(catalog.require(name), { type }),
    readResource: async (name, path) => readResource(catalog.require(name), path, { as: 'bytes' }),
  };
}
