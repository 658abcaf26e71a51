import { basename, join } from 'node:path';
import { SkillbeltError } from '@skillbelt/policy';
import { type InstallState, inspectInstall } from '../install/inspect-install.ts';
import { hasRecord } from '../install/record.ts';
import { changeSkill, type SkillsRootOptions, skillsRoot } from '../install/skills-root.ts';
import { discardFolder } from '../publication/publish-folder.ts';
import { inspectLocked } from './inspect-locked.ts';
import { changeLocked } from './lock/transaction.ts';
import { contentOf, isCalled, type LockedPackage, lockedIn } from './locked-packages.ts';
import { Sources } from './source/sources.ts';

/** Where to remove a skill from, and whether at any cost. A name in the workspace's lock files needs no `scope`. */
export interface RemoveSkillOptions extends SkillsRootOptions {
  /**
   * Also delete a skill that was edited, or that Skillbelt did not install. Of a link, only the link is deleted. False
   * by default.
   */
  force?: boolean | undefined;
  /** Remove the locked plugin of that name, where a skill has the name too. False by default. */
  plugin?: boolean | undefined;
}

export async function removeInstalledSkill(name: string, options: RemoveSkillOptions = {}): Promise<InstallState> {
  const locked = (await lockedIn(options)).find(
    (each) => isCalled(each, name) && (each.kind === 'plugin' || !options.plugin),
  );
  if (locked) return removeLocked(locked, options);
  if (options.plugin) throw new SkillbeltError('plugin-not-found', `"${name}" is not in plugins-lock.json.`);
  return changeSkill(skillsRoot(options), name, (folder) => {
    const state = inspectInstall(folder);
    if (state.status !== 'unchanged' && options.force !== true) throw refusal(state);
    discardFolder(state.directory);
    return state;
  });
}

async function removeLocked(locked: LockedPackage, options: RemoveSkillOptions): Promise<InstallState> {
  const { name, directory, lock } = locked;
  const users = join(skillsRoot(options), basename(directory));
  if (users !== directory && !options.scope && !options.plugin && hasRecord(users)) {
    throw new SkillbeltError('bundle-ambiguous', `"${name}" is both ${directory} and ${users}. Give scope or --scope.`);
  }
  const state = await inspectLocked(locked, new Sources(options));
  await changeLocked(lock, () => {
    const { status, expendable } = contentOf(locked);
    if (status !== 'missing' && !expendable && options.force !== true) throw refusal(state);
    return [{ name }];
  });
  return state;
}

function refusal({ directory, status, changes, problem }: InstallState): SkillbeltError {
  const remedy = 'To delete it anyway, give force or --force.';
  if (problem) return new SkillbeltError(problem.code, `${problem.message} ${remedy}`);
  if (status === 'unrecorded') {
    return new SkillbeltError('skill-not-installed', `Skillbelt did not install ${directory}. ${remedy}`);
  }
  const shown = changes.slice(0, 5).map(({ path, change }) => `${change} ${path}`);
  if (changes.length > shown.length) shown.push(`${changes.length - shown.length} more`);
  const detail = shown.length > 0 ? ` (${shown.join(', ')})` : '';
  return new SkillbeltError('skill-changed', `${directory} has changed since it was installed${detail}. ${remedy}`);
}
