import { join } from 'node:path';
import { SkillbeltError } from '@skillbelt/policy';
import { lstatIfExists, realPath } from '@skillbelt/policy/internal/paths';
import { USER_LOCATIONS } from '../vendor-locations.ts';
import { isPortableName } from './portable-name.ts';
import { skillFileIn } from './read-bundle.ts';
import { didYouMean, hostPath, skillFoldersIn, type WorkspaceOptions } from './skills-root.ts';

/** Where a skill that is given by name is looked for. */
export interface FindBundleOptions extends WorkspaceOptions {
  /** Searched in order, each with its `.system`. By default other tools' folders, such as `~/.codex/skills`. */
  compatibilityRoots?: readonly string[] | undefined;
}

/** The folder that a path or a bare name stands for. */
export function findBundle(source: string, options: FindBundleOptions): string {
  if (source.trim() === '' || /^([a-z][a-z+]+:\/\/|git@)/i.test(source)) {
    const message = `"${source}" is neither a local folder nor a skill's name. To get skills from a repository or a site, use: skillbelt add SOURCE`;
    throw new SkillbeltError('bundle-not-found', message);
  }
  const local = hostPath(source, options);
  if (!isPortableName(source)) return local;

  const roots = options.compatibilityRoots ?? USER_LOCATIONS.map(({ path }) => `~/${path}`);
  const folders = roots
    .map((root) => realPath(hostPath(root, options)))
    .flatMap((root) => [root, join(root, '.system')]);
  const named = folders.map((folder) => join(folder, source)).filter((path) => lstatIfExists(path));
  const found = named.find(holdsSkill) ?? named[0];
  // A cloned repository must not pass its own folder off as one of the user's skills.
  if (found && holdsSkill(local) && realPath(found) !== realPath(local)) {
    throw new SkillbeltError('bundle-ambiguous', `"${source}" is both ${local} and ${found}. Give the path of one.`);
  }
  if (found || lstatIfExists(local)) return found ?? local;
  const hint = didYouMean(source, folders.flatMap(skillFoldersIn));
  throw new SkillbeltError(
    'bundle-not-found',
    `"${source}" is not a folder here, nor a skill in ${roots.join(', ') || 'any root'}.${hint}`,
  );
}

function holdsSkill(path: string): boolean {
  return Boolean(lstatIfExists(path)?.isDirectory() && skillFileIn(path));
}
