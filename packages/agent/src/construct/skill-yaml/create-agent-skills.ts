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

/** The skills of one configuration, at three levels: metadata, instructions and resources. */
export interface SkillSet {
  /** The configuration as options, for `SkillsAgent.builder(options)` or `createSkillsToolbox`. */
  options: SkillsToolboxOptions;
  diagnostics: Diagnostic[];
  list(): CatalogSkill[];
  get(name: string): CatalogSkill | undefined;
  activateSkill(name: string): Promise<string>;
  listResources(name: string): Promise<SkillResource[]>;
  getResourcesByType(name: string, type: SkillResource['type']): Promise<SkillResource[]>;
  readResource(name: string, path: string): Promise<Buffer>;
}

/** Loads the skills of a `skill.yaml`, a folder, a `spec` or, given nothing, the default roots. It registers nothing. */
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
