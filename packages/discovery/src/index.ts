export { activateSkill, type SkillReference } from './catalog/activate-skill.ts';
export type { CatalogOptions, CatalogSkill, PluginSkills, SkillCatalog } from './catalog/catalog.ts';
export { type LintSkillsOptions, lintSkills, type SkillHost } from './catalog/lint/lint-skills.ts';
export { type AgentDefinitionsOptions, loadAgentDefinitions } from './catalog/load-agent-definitions.ts';
export { loadCatalog } from './catalog/load-catalog.ts';
export type { PluginNames } from './catalog/plugin-names.ts';
export { listResources, type SkillResource } from './catalog/resources/list-resources.ts';
export { readResource } from './catalog/resources/read-resource.ts';
export type { ResourceType } from './catalog/resources/resource-type.ts';
export {
  type SkillValidation,
  validateSkillCatalog,
  validateSkillDirectory,
} from './catalog/validation/validate-skills.ts';
export {
  type AgentConfigurationAudit,
  type AuditOptions,
  auditAgentConfiguration,
  type MigrationOpportunity,
} from './manage/audit/audit-configuration.ts';
export type { IgnoredPath, IgnoreSurvey } from './manage/audit/ignored-paths.ts';
export type { VendorAsset } from './manage/audit/vendor-assets.ts';
export type { CreatedSkill, CreateSkillOptions } from './manage/authoring/create-skill.ts';
export type { UnpackedEntry } from './manage/authoring/files-to-pack.ts';
export { createSkill, packSkill } from './manage/authoring/on-demand.ts';
export type { PackedSkill, PackSkillOptions } from './manage/authoring/pack-skill.ts';
export type { InstallChange, InstallState } from './manage/install/inspect-install.ts';
export {
  type InstalledSkill,
  type InstallSkillOptions,
  installSkillBundle,
} from './manage/install/install-skill-bundle.ts';
export type { LeftOutEntry } from './manage/install/list-entries.ts';
export type { SkillsRootOptions, WorkspaceOptions } from './manage/install/skills-root.ts';
export { exportWorkspaceDraft, type SkillDraft, updateWorkspace } from './manage/install/workspace-draft.ts';
export {
  type ExecuteMigrationOptions,
  executeAgentConfigurationMigration,
  type MigrationActionResult,
  type MigrationResult,
} from './manage/migration/execute-migration.ts';
export type { MigrationRequest } from './manage/migration/plan-files.ts';
export type { MigrationAction, MigrationPlan } from './manage/migration/plan-format.ts';
export { type PlanMigrationOptions, planAgentConfigurationMigration } from './manage/migration/plan-migration.ts';
export type { AddedPackage, AddSkillsOptions, AddSkillsResult } from './manage/remote/add-skills.ts';
export type { FileChange } from './manage/remote/compare-files.ts';
export type { OfferedPackage, PackageProblem } from './manage/remote/offers/offer.ts';
export {
  addSkills,
  removeInstalledSkill,
  restoreSkills,
  reviewSkills,
  updateSkills,
  verifyInstalledSkills,
} from './manage/remote/on-demand.ts';
export type { RemoveSkillOptions } from './manage/remote/remove-skill.ts';
export type { RestoreSkillsResult } from './manage/remote/restore-skills.ts';
export type { ReviewSkillsOptions, SourceReview } from './manage/remote/review-source.ts';
export type { FetchOptions } from './manage/remote/source/fetch-context.ts';
export type { PackageUpdate, UpdateSkillsOptions, UpdateSkillsResult } from './manage/remote/update-skills.ts';
export type { SkillsVerification, VerifySkillsOptions } from './manage/remote/verify-skills.ts';
export type { PackageReview, ReviewFact } from './manage/review/review-fact.ts';
export type { SkillSource, SourceDirectory, SourceOptions } from './scan/source.ts';
