export { type AgentDefinitionsOptions, loadAgentDefinitions } from './agents/load-agent-definitions.ts';
export { activateSkill, type SkillReference } from './catalog/activate-skill.ts';
export type { CatalogOptions, CatalogSkill, SkillCatalog } from './catalog/catalog.ts';
export { loadCatalog } from './catalog/load-catalog.ts';
export { listResources, type SkillResource } from './resources/list-resources.ts';
export { readResource } from './resources/read-resource.ts';
export type { ResourceType } from './resources/resource-type.ts';
export type { SkillSource, SourceDirectory, SourceOptions } from './sources/source.ts';
export { type SkillValidation, validateSkillCatalog, validateSkillDirectory } from './validation/validate-skills.ts';
