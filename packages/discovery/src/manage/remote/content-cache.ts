import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { installedContent } from './lock/installed-content.ts';
import type { LockEntry } from './lock/lock-file.ts';
import { fillCacheFolder } from './source/cache-folder.ts';
import type { FetchContext } from './source/fetch-context.ts';
import type { PackageKind } from './tree/list-files.ts';
import type { LoadedFile } from './tree/source-tree.ts';
import { writeFiles } from './tree/write-files.ts';

// What no commit pins, such as a download, is cached under its hash, so that it too can be restored offline.

const FOLDER = 'content-v1';

/** The cached files that have the entry's hash. */
export function cachedContent(
  kind: PackageKind,
  { computedHash }: LockEntry,
  { cache }: FetchContext,
): LoadedFile[] | undefined {
  if (!/^[\da-f]{64}$/.test(computedHash)) return undefined;
  const folder = join(cache, FOLDER, computedHash);
  const { status, files } = installedContent(folder, kind, computedHash);
  if (status === 'changed') rmSync(folder, { recursive: true, force: true });
  return status === 'unchanged' ? files : undefined;
}

/** Keeps a copy of files that have the entry's hash. Those of a local source are not kept, since they may be private. */
export async function cacheContent(
  entry: LockEntry,
  files: readonly LoadedFile[],
  { cache }: FetchContext,
): Promise<void> {
  if (['local', 'node_modules'].includes(entry.sourceType) || existsSync(join(cache, FOLDER, entry.computedHash)))
    return;
  await fillCacheFolder(join(cache, FOLDER), entry.computedHash, (folder) => writeFiles(folder, files));
}
