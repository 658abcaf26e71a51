// The last part of a write-back consists only of renames, which a journal lists beforehand. If one fails, the earlier ones
// are undone. If the host dies half way, the process that finds the journal applies the rest. So the repository ends up
// either as it was or as git left it.
import {
  linkSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmdirSync,
  truncateSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { errorCode } from '@skillbelt/policy/internal/errors';
import { lstatIfExists } from '@skillbelt/policy/internal/paths';
import { withFolder } from '../../jail/pinned.ts';
import { removeTree } from '../remove-tree.ts';

/** One change to a real path. `staged` is a name on the same file system, for the new file or for the old one. */
export interface Step {
  path: string;
  /** `rewrite` writes in place. That keeps the file's inode, and so the mount that hides its tokens from running commands. */
  action: 'put' | 'rewrite' | 'remove' | 'make-folder' | 'remove-folder';
  staged: string;
}

/** A write-back, as plain data. */
export interface Journal {
  /** The folders that hold the staged files. They are removed at the end. */
  staging: string[];
  /** Git's lock files. Each is a hard link to the file `own`, which tells it from a lock of another process. */
  locks: { path: string; own: string }[];
  /** This stays empty until every file is staged, locked and checked. */
  steps: Step[];
}

/** Applies the steps that have not been applied yet. If one fails, it undoes those before it. */
export async function applySteps(steps: readonly Step[]): Promise<void> {
  const undo: [Step, (at: string) => void][] = [];
  try {
    for (const step of steps) {
      const reverse = await withPinned(step.path, (pinned) => applyStep(step, pinned));
      if (reverse) undo.push([step, reverse]);
    }
  } catch (error) {
    for (const [{ path }, reverse] of undo.reverse()) await withPinned(path, reverse);
    throw error;
  }
}

/** Gives up the locks, and removes the staged files. */
export function closeJournal({ locks, staging }: Journal): void {
  for (const { path, own } of locks) {
    const held = lstatIfExists(path);
    if (held && held.ino === lstatIfExists(own)?.ino) unlinkSync(path);
  }
  for (const folder of staging) removeTree(folder);
}

/** A running command can swap a folder for a link at any time, so each step goes through its folder's descriptor. */
function withPinned<Result>(path: string, act: (pinned: string) => Result): Promise<Result> {
  return withFolder(dirname(path), (folder) => act(join(folder, basename(path))));
}

/** Applies one step, and returns a function that undoes it. */
function applyStep({ action, staged }: Step, path: string): ((path: string) => void) | undefined {
  const present = lstatIfExists(path);
  if (action === 'make-folder') {
    if (present?.isDirectory()) return undefined;
    mkdirSync(path);
    return rmdirSync;
  }
  if (action === 'remove-folder')
    return present?.isDirectory() && removeIfEmpty(path) ? (place) => mkdirSync(place) : undefined;
  if (action === 'remove') {
    if (!present || lstatIfExists(staged)) return undefined;
    renameSync(path, staged);
    return (place) => renameSync(staged, place);
  }
  if (!lstatIfExists(staged)) return undefined;
  if (action === 'rewrite') {
    const before = readFileSync(path);
    rewrite(path, readFileSync(staged));
    return (place) => rewrite(place, before);
  }
  const old = `${staged}.old`;
  if (present && !lstatIfExists(old)) linkSync(path, old);
  renameSync(staged, path);
  return present ? (place) => renameSync(old, place) : unlinkSync;
}

/** The file is truncated only after the write, so that it is never empty and its space is not given away. */
function rewrite(path: string, bytes: Buffer): void {
  writeFileSync(path, bytes, { flag: 'r+' });
  truncateSync(path, bytes.length);
}

/** A folder stays, as it would under git, if it holds a file that git did not see. */
function removeIfEmpty(path: string): boolean {
  try {
    rmdirSync(path);
    return true;
  } catch (error) {
    if (errorCode(error) === 'ENOTEMPTY') return false;
    throw error;
  }
}
