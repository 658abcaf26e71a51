import { chmodSync, mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { errorCode } from '@skillbelt/policy/internal/errors';
import { lstatIfExists } from '@skillbelt/policy/internal/paths';
import { BACKUPS, LOCK, PREVIOUS, STAGING, TRASH } from '../../scan/own-names.ts';
import { isAbandoned, ownerId } from './owner.ts';
import { unusedPath } from './unused-path.ts';

// Whoever replaces, discards or recovers holds the lock of the parent folder.

/** Says whether a replaced folder can be deleted, because it holds nobody's edits. */
type IsExpendable = (folder: string) => boolean;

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
 * name from which `recover` restores it. Returns the place where the replaced folder is kept, unless it is expendable.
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
  const trash = unusedPath(join(dirname(folder), TRASH + ownerId()));
  renameSync(folder, trash);
  sweep(trash);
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
    if (isAbandoned(join(parent, name))) sweep(join(parent, name));
  }
  for (const name of names.filter((name) => name.startsWith(PREVIOUS))) {
    const original = name.slice(PREVIOUS.length);
    // A folder may come from a cloned repository, and `..` as the rest of a name would lead out of it.
    if (/^[^.]/.test(original)) settle(join(parent, original), isExpendable);
  }
}

/**
 * Finishes a replacement. The old folder is moved back if nothing took its place, and is otherwise deleted or backed
 * up.
 */
function settle(target: string, isExpendable: IsExpendable): string | undefined {
  const previous = previousOf(target);
  if (!lstatIfExists(target)) return void renameSync(previous, target);
  if (isExpendable(previous)) return void discardFolder(previous);
  const backups = unusedPath(join(dirname(target), BACKUPS), (stats) => stats.isDirectory());
  mkdirSync(backups, { recursive: true });
  try {
    return moveTo(join(backups, basename(target)), previous);
  } catch (error) {
    if (!isDenied(error)) throw error;
    // A read-only folder can be renamed in place, but not moved to another folder.
    return moveTo(`${backups}-${basename(target)}`, previous);
  }
}

function moveTo(place: string, folder: string): string {
  const path = unusedPath(place);
  renameSync(folder, path);
  return path;
}

function previousOf(target: string): string {
  return join(dirname(target), PREVIOUS + basename(target));
}

function erase(path: string): void {
  // On Windows, a virus scanner or an indexer holds new files open for a moment.
  rmSync(path, { recursive: true, force: true, maxRetries: 5 });
}

/** Deletes leftovers, including read-only folders. Another user's leftovers stay hidden, and block no later change. */
function sweep(path: string): void {
  try {
    makeWritable(path);
    erase(path);
  } catch (error) {
    if (!isDenied(error)) throw error;
  }
}

function makeWritable(path: string): void {
  const stats = lstatIfExists(path);
  if (!stats?.isDirectory()) return;
  if ((stats.mode & 0o700) !== 0o700) chmodSync(path, 0o700);
  for (const entry of readdirSync(path, { withFileTypes: true })) {
    if (entry.isDirectory()) makeWritable(join(path, entry.name));
  }
}

function isDenied(error: unknown): boolean {
  return errorCode(error) === 'EACCES' || errorCode(error) === 'EPERM';
}
