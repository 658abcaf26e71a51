import { mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { lstatIfExists } from '@skillbelt/policy/internal';
import { BACKUPS, LOCK, PREVIOUS, STAGING, TRASH } from './names.ts';
import { isAbandoned, ownerId } from './owner.ts';
import { unusedPath } from './unused-path.ts';

// Whoever replaces, discards or recovers holds the lock of the parent folder.

/** Says whether a replaced folder can be deleted, because it holds nobody's edits. */
export type IsExpendable = (folder: string) => boolean;

/** Gives `use` an empty folder beside `target`, to fill and publish. If it is not published, it is deleted. */
export function withStaging<Result>(target: string, use: (staging: string) => Result): Result {
  const staging = join(dirname(target), STAGING + ownerId());
  erase(staging);
  mkdirSync(staging);
  try {
    return use(staging);
  } finally {
    erase(staging);
  }
}

/**
 * Renames `staging` to `target`. No portable call swaps two folders, so an existing target moves aside first, under a
 * name from which `recover` restores it. Gives the place where the replaced folder is kept, unless it is expendable.
 */
export function publishFolder(staging: string, target: string, isExpendable: IsExpendable): string | undefined {
  if (!lstatIfExists(target)) return void renameSync(staging, target);
  renameSync(target, previousOf(target));
  try {
    renameSync(staging, target);
  } catch (error) {
    settle(target, isExpendable);
    throw error;
  }
  return settle(target, isExpendable);
}

/** Deletes a folder, or a link to one, so that it is never seen in part. */
export function discardFolder(folder: string): void {
  const trash = join(dirname(folder), TRASH + ownerId());
  renameSync(folder, trash);
  erase(trash);
}

/** The entries of `parent` that belong to a change which is under way, or was cut short. */
export function unfinishedIn(parent: string): string[] {
  if (!lstatIfExists(parent)) return [];
  return readdirSync(parent).filter((name) => [STAGING, PREVIOUS, TRASH, LOCK].some((kind) => name.startsWith(kind)));
}

/** Completes or undoes what killed processes left in `parent`. */
export function recover(parent: string, isExpendable: IsExpendable): void {
  const names = unfinishedIn(parent).filter((name) => name !== LOCK + ownerId());
  for (const name of names.filter((name) => !name.startsWith(PREVIOUS))) {
    if (isAbandoned(join(parent, name))) erase(join(parent, name));
  }
  for (const name of names.filter((name) => name.startsWith(PREVIOUS))) {
    const original = name.slice(PREVIOUS.length);
    // A folder may come from a cloned repository, and `..` as the rest of a name would lead out of it.
    if (/^[^.]/.test(original)) settle(join(parent, original), isExpendable);
  }
}

/** Ends a replacement: the folder that moved aside returns if nothing took its place, or else is deleted or kept. */
function settle(target: string, isExpendable: IsExpendable): string | undefined {
  const previous = previousOf(target);
  if (!lstatIfExists(target)) return void renameSync(previous, target);
  if (isExpendable(previous)) return void discardFolder(previous);
  const backups = unusedPath(join(dirname(target), BACKUPS), (stats) => stats.isDirectory());
  mkdirSync(backups, { recursive: true });
  const backup = unusedPath(join(backups, basename(target)));
  renameSync(previous, backup);
  return backup;
}

function previousOf(target: string): string {
  return join(dirname(target), PREVIOUS + basename(target));
}

function erase(path: string): void {
  // On Windows, a virus scanner or an indexer holds new files open for a moment.
  rmSync(path, { recursive: true, force: true, maxRetries: 5 });
}
