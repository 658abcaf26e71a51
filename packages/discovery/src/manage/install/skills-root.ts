import { accessSync, constants, readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { SkillbeltError } from '@skillbelt/policy';
import { errorCode, errorMessage, nearNames } from '@skillbelt/policy/internal/errors';
import { expandHome, lstatIfExists, realPath, resolveInside } from '@skillbelt/policy/internal/paths';
import { PREVIOUS } from '../../scan/own-names.ts';
import { withLock } from '../publication/lock.ts';
import { recover } from '../publication/publish-folder.ts';
import { inspectInstall } from './inspect-install.ts';

export const SKILLS_FOLDER = '.agents/skills';

/** The two folders that other paths are relative to. */
export interface WorkspaceOptions {
  /** The current folder by default. */
  workspace?: string | undefined;
  /** The folder that `~` stands for. By default, the home folder. */
  userDirectory?: string | undefined;
}

/** Which folder of skills to work in. */
export interface SkillsRootOptions extends WorkspaceOptions {
  /** `user`, the default, is `~/.agents/skills`; `workspace` is `<workspace>/.agents/skills`. */
  scope?: 'user' | 'workspace' | undefined;
  /** Any other folder, in place of a scope. None by default. */
  targetRoot?: string | undefined;
}

/** The absolute form of a path that the host gave. */
export function hostPath(path: string, { workspace = '.', userDirectory = homedir() }: WorkspaceOptions): string {
  const home = resolve(expandHome(userDirectory));
  return resolve(expandHome(workspace, home), expandHome(path, home));
}

/** The real path of the chosen folder of skills, which need not exist yet. */
export function skillsRoot({ scope = 'user', targetRoot, ...homes }: SkillsRootOptions): string {
  if (targetRoot === '' || (scope !== 'user' && scope !== 'workspace')) {
    throw new SkillbeltError(
      'invalid-option',
      "scope must be 'user' or 'workspace', and targetRoot must not be empty.",
    );
  }
  if (targetRoot !== undefined || scope === 'user')
    return realPath(hostPath(targetRoot ?? `~/${SKILLS_FOLDER}`, homes));
  return insideWorkspace(existingWorkspace(homes), SKILLS_FOLDER);
}

/** The real path of a place in the workspace. A cloned repository must not direct a write elsewhere. */
export function insideWorkspace(workspace: string, path: string): string {
  const real = resolveInside(workspace, path);
  if (real) return real;
  const message = `${join(workspace, path)} leads out of the workspace through a link, so it is left alone.`;
  throw new SkillbeltError('unsafe-link', message);
}

/** The real path of the workspace. A mistyped one is an error, not a folder to create. */
export function existingWorkspace(homes: WorkspaceOptions): string {
  const workspace = realPath(hostPath('.', homes));
  if (lstatIfExists(workspace)?.isDirectory()) return workspace;
  throw new SkillbeltError('invalid-option', `The workspace ${workspace} is not a folder.`);
}

/** Runs `work` under the root's lock, after repairing whatever a killed process left there. */
export async function changeSkillsRoot<Result>(
  root: string,
  work: () => Result,
  isExpendable = isUnchangedInstall,
): Promise<Result> {
  try {
    return await withLock(root, () => {
      recover(root, isExpendable);
      return work();
    });
  } catch (cause) {
    if (cause instanceof SkillbeltError || errorCode(cause) === undefined) throw cause;
    const reason = readOnlyReason(root) ?? errorMessage(cause);
    throw new SkillbeltError('file-system-error', `The change in ${root} failed: ${reason}`, { cause });
  }
}

/** A recursive `mkdir` reports a read-only place as a missing one, so the nearest folder that exists is asked. */
function readOnlyReason(folder: string): string | undefined {
  try {
    accessSync(folder, constants.W_OK);
    return undefined;
  } catch (error) {
    if (errorCode(error) === 'ENOENT' && dirname(folder) !== folder) return readOnlyReason(dirname(folder));
    if (!['EROFS', 'EACCES', 'EPERM'].includes(errorCode(error) ?? '')) return undefined;
    return `${folder} is read-only. Make it writable, or choose another scope or target root.`;
  }
}

/** Whether a folder that has moved aside holds exactly what Skillbelt once copied into it. */
export function isUnchangedInstall(previous: string): boolean {
  return inspectInstall(previous, basename(previous).slice(PREVIOUS.length)).status === 'unchanged';
}

/** The names of the folders, and links, that lie directly in `root`. */
export function skillFoldersIn(root: string): string[] {
  if (!lstatIfExists(root)?.isDirectory()) return [];
  return readdirSync(root, { withFileTypes: true })
    .filter((entry) => !entry.name.startsWith('.') && (entry.isDirectory() || entry.isSymbolicLink()))
    .map(({ name }) => name)
    .sort();
}

/** Runs `work` on the entry of `root` called `name`. The name is looked up in the listing, so it cannot be a path. */
export async function changeSkill<Result>(
  root: string,
  name: string,
  work: (folder: string) => Result,
): Promise<Result> {
  // Taking the lock would create the root.
  if (!lstatIfExists(root)) throw notFound(name, [root], []);
  return changeSkillsRoot(root, () => {
    const names = skillFoldersIn(root);
    if (!names.includes(name)) throw notFound(name, [root], names);
    return work(join(root, name));
  });
}

/** The refusal of a name that is not among `names`, the folders of `roots`. */
export function notFound(name: string, roots: string[], names: string[]): SkillbeltError {
  return new SkillbeltError(
    'skill-not-found',
    `There is no skill folder called "${name}" in ${roots.join(' or ')}.${didYouMean(name, names)}`,
  );
}

/** A sentence that offers near names, if there are any. */
export function didYouMean(name: string, names: string[]): string {
  const near = nearNames(name, new Set(names));
  return near.length > 0 ? ` Did you mean ${near.join(' or ')}?` : '';
}
