import { join } from 'node:path';
import { resolveInside } from '@skillbelt/policy/internal/paths';
import { type InstallState, inspectInstall } from '../install/inspect-install.ts';
import {
  changeSkillsRoot,
  existingWorkspace,
  notFound,
  SKILLS_FOLDER,
  type SkillsRootOptions,
  skillFoldersIn,
  skillsRoot,
} from '../install/skills-root.ts';
import { unfinishedIn } from '../publication/publish-folder.ts';
import { inParallel } from './in-parallel.ts';
import { inspectLocked } from './inspect-locked.ts';
import { isCalled, lockedIn } from './locked-packages.ts';
import { Sources } from './source/sources.ts';

/** Which skills to verify. With neither `scope` nor `targetRoot`, both scopes are searched. */
export interface VerifySkillsOptions extends SkillsRootOptions {
  /** Every skill folder, and every name in the lock files, by default. */
  names?: readonly string[] | undefined;
}

/** The state of the skills in the roots that were searched. */
export interface SkillsVerification {
  /** The folders that were searched for installed skills. */
  roots: string[];
  /** False when a skill has changed, is missing or cannot be checked, or when one asked for by name has no record. */
  valid: boolean;
  /** The state of each skill that was checked. */
  skills: InstallState[];
}

export async function verifyInstalledSkills({
  names,
  ...options
}: VerifySkillsOptions = {}): Promise<SkillsVerification> {
  const roots = rootsToVerify(options);
  const locked = await lockedIn(options);
  const asked = locked.filter((each) => names?.some((name) => isCalled(each, name)) ?? true);
  const sources = asked.length > 0 ? new Sources(options) : undefined;
  const skills: InstallState[] = sources ? await inParallel(asked, (each) => inspectLocked(each, sources)) : [];
  const lockedFolders = new Set(locked.map(({ directory }) => directory));
  for (const root of roots) {
    const verify = (): void => {
      for (const name of skillFoldersIn(root).filter((each) => names?.includes(each) ?? true)) {
        if (!lockedFolders.has(join(root, name))) skills.push(inspectInstall(join(root, name)));
      }
    };
    if (unfinishedIn(root).length > 0) await changeSkillsRoot(root, verify);
    else verify();
  }
  const isKnown = (name: string): boolean =>
    skills.some((skill) => skill.name === name) || asked.some((each) => isCalled(each, name));
  const unknown = names?.find((name) => !isKnown(name));
  if (unknown !== undefined) throw notFound(unknown, roots, roots.flatMap(skillFoldersIn));
  const valid = skills.every(({ status }) => status === 'unchanged' || (status === 'unrecorded' && !names));
  return { valid, roots, skills };
}

function rootsToVerify(options: SkillsRootOptions): string[] {
  if (options.scope || options.targetRoot !== undefined) return [skillsRoot(options)];
  // A workspace that links to skills elsewhere has none of its own.
  const own = resolveInside(existingWorkspace(options), SKILLS_FOLDER);
  return [...new Set([own ?? [], skillsRoot(options)].flat())];
}
