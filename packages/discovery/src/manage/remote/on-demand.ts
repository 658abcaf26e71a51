import type { InstallState } from '../install/inspect-install.ts';
import type { AddSkillsOptions, AddSkillsResult } from './add-skills.ts';
import type { RemoveSkillOptions } from './remove-skill.ts';
import type { RestoreSkillsResult } from './restore-skills.ts';
import type { ReviewSkillsOptions, SourceReview } from './review-source.ts';
import type { FetchOptions } from './source/fetch-context.ts';
import type { UpdateSkillsOptions, UpdateSkillsResult } from './update-skills.ts';
import type { SkillsVerification, VerifySkillsOptions } from './verify-skills.ts';

// Each function loads its code when it is first called, so that a program which only reads skills pays nothing for it.

/** Fetches skills or plugins from `source`, copies them into the workspace's `.agents`, and pins them in its lock files. */
export async function addSkills(source: string, options?: AddSkillsOptions): Promise<AddSkillsResult> {
  return (await import('./add-skills.ts')).addSkills(source, options);
}

/** Gives each locked skill and plugin its pinned content. A folder that was edited is kept as a backup. */
export async function restoreSkills(options?: FetchOptions): Promise<RestoreSkillsResult> {
  return (await import('./restore-skills.ts')).restoreSkills(options);
}

/** Moves locked skills and plugins to what their sources hold now. One that has local edits is left as it is. */
export async function updateSkills(options?: UpdateSkillsOptions): Promise<UpdateSkillsResult> {
  return (await import('./update-skills.ts')).updateSkills(options);
}

/** States what the skills or plugins of `source` hold and ask for. It installs nothing, and gives no verdict. */
export async function reviewSkills(source: string, options?: ReviewSkillsOptions): Promise<SourceReview> {
  return (await import('./review-source.ts')).reviewSkills(source, options);
}

/** Compares each skill with its lock entry or install record. It writes only to complete a change that was cut short. */
export async function verifyInstalledSkills(options?: VerifySkillsOptions): Promise<SkillsVerification> {
  return (await import('./verify-skills.ts')).verifyInstalledSkills(options);
}

/** Deletes an installed skill that is unchanged, with its lock entry and its links. Returns the state that it was in. */
export async function removeInstalledSkill(name: string, options?: RemoveSkillOptions): Promise<InstallState> {
  return (await import('./remove-skill.ts')).removeInstalledSkill(name, options);
}
