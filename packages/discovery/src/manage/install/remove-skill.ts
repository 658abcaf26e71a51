import { SkillbeltError } from '@skillbelt/policy';
import { discardFolder } from '../publication/publish-folder.ts';
import { type InstallState, inspectInstall } from './inspect-install.ts';
import { changeSkill, type SkillsRootOptions, skillsRoot } from './skills-root.ts';

/** Where to remove a skill from, and whether at any cost. */
export interface RemoveSkillOptions extends SkillsRootOptions {
  /** Also delete a skill that was edited, or that Skillbelt did not install. Of a link, only the link is deleted. */
  force?: boolean | undefined;
}

/** Deletes a skill that Skillbelt installed and that is unchanged. Gives the state that it was in. */
export async function removeInstalledSkill(name: string, options: RemoveSkillOptions = {}): Promise<InstallState> {
  return changeSkill(skillsRoot(options), name, (folder) => {
    const state = inspectInstall(folder);
    if (state.status !== 'unchanged' && options.force !== true) throw refusal(state);
    discardFolder(state.directory);
    return state;
  });
}

function refusal({ directory, status, changes, problem }: InstallState): SkillbeltError {
  const remedy = 'To delete it anyway, give force or --force.';
  if (problem) return new SkillbeltError(problem.code, `${problem.message} ${remedy}`);
  if (status === 'unrecorded') {
    return new SkillbeltError('skill-not-installed', `Skillbelt did not install ${directory}. ${remedy}`);
  }
  const shown = changes.slice(0, 5).map(({ path, change }) => `${change} ${path}`);
  if (changes.length > shown.length) shown.push(`${changes.length - shown.length} more`);
  return new SkillbeltError(
    'skill-changed',
    `${directory} has changed since it was installed (${shown.join(', ')}). ${remedy}`,
  );
}
