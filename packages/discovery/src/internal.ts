// What the other Skillbelt packages share. Not part of the public API.

export { findVendorSkillFolders } from './audit/vendor-assets.ts';
export { readSkill, readSkillText } from './catalog/activate-skill.ts';
export { hasNoErrors, unreadable } from './findings.ts';
export { writeFileAtomic } from './publication/write-file.ts';
export { readTextFile } from './read-text-file.ts';
export { ruleSettings } from './rule-settings.ts';
export { FirstWins } from './sources/first-wins.ts';
export { resolveSources } from './sources/resolve-sources.ts';
export type { SourceKind } from './sources/source.ts';
export type { Scope } from './walk/scope.ts';
export type { WalkEntry } from './walk/walk.ts';
export { walkSource } from './walk/walk-source.ts';
