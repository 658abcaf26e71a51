import { join } from 'node:path';
import { unfinishedIn } from '../publication/publish-folder.ts';
import { type InstallState, inspectInstall } from './inspect-install.ts';
import { changeSkillsRoot, notFound, type SkillsRootOptions, skillFoldersIn, skillsRoot } from './skills-root.ts';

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
  const scopes = options.scope || options.targetRoot !== undefined ? [options.scope] : (['workspace', 'user'] as const);
  const roots = [...new Set(scopes.map((scope) => skillsRoot({ ...options, scope })))];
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
