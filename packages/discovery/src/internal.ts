// What the other Skillbelt packages share. Not part of the public API.

export { readSkill, readSkillText } from './catalog/activate-skill.ts';
export { namesOf, preferShortNames, qualify } from './catalog/plugin-names.ts';
export { findVendorSkillFolders } from './manage/audit/vendor-assets.ts';
export { writeFileAtomic } from './manage/publication/write-file.ts';
export { cacheDirectory } from './scan/cache-directory.ts';
export { hasNoErrors, unreadable } from './scan/findings.ts';
export { FirstWins } from './scan/first-wins.ts';
export {
  CLAUDE_MANIFEST,
  definesParts,
  listedSkills,
  MARKETPLACE_FILES,
  type MarketplaceEntry,
  marketplaceEntries,
  mergeManifest,
} from './scan/marketplace.ts';
export { readTextFile } from './scan/read-text-file.ts';
export { resolveSources } from './scan/resolve-sources.ts';
export { ruleSettings } from './scan/rule-settings.ts';
export { isIgnored, type Scope } from './scan/scope.ts';
export { isSkillFileName } from './scan/skill-file.ts';
export type { SourceKind } from './scan/source.ts';
export { EVALS_FOLDER, holdsTriggerLabels, isJsonFileName } from './scan/trigger-files.ts';
export type { WalkEntry } from './scan/walk.ts';
export { walkSource } from './scan/walk-source.ts';
