import { join } from 'node:path';
import { SkillbeltError } from '@skillbelt/policy';
import { realPath } from '@skillbelt/policy/internal/paths';
import { hostPath, SKILLS_FOLDER, type SkillsRootOptions, skillsRoot } from '../install/skills-root.ts';
import { type InstalledContent, installedContent } from './lock/installed-content.ts';
import { folderName, type LockFile, lockFiles } from './lock/lock-file.ts';
import { settledEntries } from './lock/transaction.ts';
import type { Pinned } from './pinned-content.ts';

/** A locked skill or plugin, and its place in the workspace. */
export interface LockedPackage extends Pinned {
  lock: LockFile;
  directory: string;
}

/** Every name in a workspace's lock files, skills first. */
export async function lockedPackages(workspace: string): Promise<LockedPackage[]> {
  const packages: LockedPackage[] = [];
  for (const lock of lockFiles(workspace)) {
    const entries = await settledEntries(lock);
    const root = entries.size > 0 ? lock.root : '';
    for (const [name, entry] of entries) {
      packages.push({ kind: lock.kind, name, entry, lock, directory: join(root, folderName(name)) });
    }
  }
  return packages;
}

/** Throws unless the workspace has a lock file. */
export function requireLockFile(workspace: string): void {
  if (lockFiles(workspace).some(({ exists }) => exists)) return;
  throw new SkillbeltError(
    'lock-missing',
    `${workspace} has no skills-lock.json. Create one with: skillbelt add SOURCE`,
  );
}

/** Whether the user means this one by `name`, which may be the name of its folder. */
export function isCalled(locked: LockedPackage, name: string): boolean {
  return locked.name === name || folderName(locked.name) === name;
}

export function contentOf({ directory, kind, entry }: LockedPackage): InstalledContent {
  return installedContent(directory, kind, entry.computedHash);
}

/** The locked names that a command's `scope` or `targetRoot` covers. With neither, it covers the workspace. */
export async function lockedIn(options: SkillsRootOptions): Promise<LockedPackage[]> {
  const workspace = realPath(hostPath('.', options));
  const isChosen = options.scope !== undefined || options.targetRoot !== undefined;
  if (isChosen && skillsRoot(options) !== realPath(join(workspace, SKILLS_FOLDER))) return [];
  return lockedPackages(workspace);
}
