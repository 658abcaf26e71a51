export { type AgentDefinitionsOptions, loadAgentDefinitions } from './agents/load-agent-definitions.ts';
export {
  type AgentConfigurationAudit,
  type AuditOptions,
  auditAgentConfiguration,
  type MigrationOpportunity,
} from './audit/audit-configuration.ts';
export type { VendorAsset } from './audit/vendor-assets.ts';
export { activateSkill, type SkillReference } from './catalog/activate-skill.ts';
export type { CatalogOptions, CatalogSkill, SkillCatalog } from './catalog/catalog.ts';
export { loadCatalog } from './catalog/load-catalog.ts';
export type { InstallChange, InstallState } from './install/inspect-install.ts';
export { type InstalledSkill, type InstallSkillOptions, installSkillBundle } from './install/install-skill-bundle.ts';
export { type RemoveSkillOptions, removeInstalledSkill } from './install/remove-skill.ts';
export type { LeftOutEntry } from './install/skill-content.ts';
export type { SkillsRootOptions, WorkspaceOptions } from './install/skills-root.ts';
export { type SkillsVerification, type VerifySkillsOptions, verifyInstalledSkills } from './install/verify-skills.ts';
export { exportWorkspaceDraft, type SkillDraft, updateWorkspace } from './install/workspace-draft.ts';
export {
  type ExecuteMigrationOptions,
  executeAgentConfigurationMigration,
  type MigrationActionResult,
  type MigrationResult,
} from './migration/execute-migration.ts';
export type { MigrationRequest } from './migration/plan-files.ts';
export type { MigrationAction, MigrationPlan } from './migration/plan-format.ts';
export { type PlanMigrationOptions, planAgentConfigurationMigration } from './migration/plan-migration.ts';
export { listResources, type SkillResource } from './resources/list-resources.ts';
export { readResource } from './resources/read-resource.ts';
export type { ResourceType } from './resources/resource-type.ts';
export type { SkillSource, SourceDirectory, SourceOptions } from './sources/source.ts';
export { type SkillValidation, validateSkillCatalog, validateSkillDirectory } from './validation/validate-skills.ts';
