import type { InstallState } from '../install/inspect-install.ts';
import { compareFiles } from './compare-files.ts';
import { contentOf, type LockedPackage } from './locked-packages.ts';
import { problemOf } from './offers/offer.ts';
import { pinnedFromCache } from './pinned-content.ts';
import type { Sources } from './source/sources.ts';

/** Compares a folder with its lock entry, without the network. The files that differ are named if the cache can tell. */
export async function inspectLocked(locked: LockedPackage, sources: Sources): Promise<InstallState> {
  const { name, directory, entry } = locked;
  const state = { name, directory, changes: [], source: entry.source, digest: entry.computedHash };
  try {
    const { status, files, strays } = contentOf(locked);
    if (status !== 'changed') return { ...state, status };
    const pinned = (await pinnedFromCache([locked], sources)).get(locked);
    const differences = pinned ? compareFiles(pinned, files).map(({ path, change }) => ({ path, change })) : [];
    return {
      ...state,
      status,
      changes: [...differences, ...strays.map((path) => ({ path, change: 'added' as const }))],
    };
  } catch (error) {
    const { code, message } = problemOf(name, error);
    return { ...state, status: 'unverifiable', problem: { code, message } };
  }
}
