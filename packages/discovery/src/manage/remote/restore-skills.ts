import { checkOptions } from '@skillbelt/policy/internal/errors';
import { missingLinks } from './lock/agent-links.ts';
import { type AppliedChange, changeLocked } from './lock/transaction.ts';
import { contentOf, type LockedPackage, lockedPackages, requireLockFile } from './locked-packages.ts';
import { type PackageProblem, problemOf } from './offers/offer.ts';
import { FETCH_RULES } from './option-rules.ts';
import { fetchPinned } from './pinned-content.ts';
import type { FetchOptions } from './source/fetch-context.ts';
import { Sources } from './source/sources.ts';

/** What `restoreSkills` did with each locked skill and plugin. */
export interface RestoreSkillsResult {
  /** The skills and plugins that were written from their pinned content. */
  restored: AppliedChange[];
  /** The names that already had their pinned content. */
  unchanged: string[];
  /** Those that could not be restored, each with the reason. */
  failed: PackageProblem[];
}

export async function restoreSkills(options: FetchOptions = {}): Promise<RestoreSkillsResult> {
  checkOptions('restoreSkills', options, FETCH_RULES);
  const sources = new Sources(options);
  const { workspace } = sources.context;
  const packages = await lockedPackages(workspace);
  requireLockFile(workspace);
  const wanted = new Set(packages.filter((locked) => contentOf(locked).status !== 'unchanged'));
  const { found, failed } = await fetchPinned([...wanted], sources);

  const needsChange = (locked: LockedPackage): boolean => {
    if (wanted.has(locked) && !found.has(locked)) return false;
    try {
      return missingLinks(workspace, locked.directory, locked.entry.agents).length > 0 || found.has(locked);
    } catch (error) {
      failed.push(problemOf(locked.name, error));
      return false;
    }
  };
  const restored: AppliedChange[] = [];
  for (const [lock, group] of Map.groupBy(packages.filter(needsChange), ({ lock }) => lock)) {
    const applied = await changeLocked(lock, (entries) =>
      group
        // Another process may have updated or removed one meanwhile.
        .filter(({ name, entry }) => entries.get(name)?.computedHash === entry.computedHash)
        .map((locked) => ({ name: locked.name, entry: entries.get(locked.name), files: found.get(locked) })),
    );
    restored.push(...applied);
  }
  const touched = new Set([...restored, ...failed].map(({ name }) => name));
  const unchanged = packages.map(({ name }) => name).filter((name) => !touched.has(name));
  return { restored, unchanged, failed: failed.sort((a, b) => (a.name < b.name ? -1 : 1)) };
}
