import { join } from 'node:path';
import { resolveInside } from '@skillbelt/policy/internal/paths';
import { unfinishedIn } from '../publication/publish-folder.ts';
import { type InstallState, inspectInstall } from './inspect-install.ts';
import {
  changeSkillsRoot,
  existingWorkspace,
  notFound,
  SKILLS_FOLDER,
  type SkillsRootOptions,
  skillFoldersIn,
  skillsRoot,
} from './skills-root.ts';

/** Which skills to verify. With neither `scope` nor `targetRoot`, both scopes are searched. */
export interface VerifySkillsOptions extends SkillsRootOptions {
  /** Every skill folder by default. */
  names?: readonly string[] | undefined;
}

/** The state of the skills in the roots that were searched. */
export interface SkillsVerification {
  roots: string[];
  /** False when an installed skill has changed or cannot be checked, or when a skill asked for by name has no record. */
  valid: boolean;
  skills: InstallState[];
}

/** Compares each skill with its install record. It writes only to mend a change that was cut short. */
export async function verifyInstalledSkills({
  names,
  ...options
}: VerifySkillsOptions = {}): Promise<SkillsVerification> {
  const roots = rootsToVerify(options);
  const skills: InstallState[] = [];
  for (const root of roots) {
    const verify = (): void => {
      for (const name of skillFoldersIn(root)) {
        if (!names || names.includes(name)) skills.push(inspectInstall(join(root, name)));
      }
    };
    if (unfinishedIn(root).length > 0) await changeSkillsRoot(root, verify);
    else verify();
  }
  const unknown = names?.find((name) => !skills.some((skill) => skill.name === name));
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
