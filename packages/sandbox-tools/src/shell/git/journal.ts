// The last part of a write-back: renames alone, listed beforehand. A failure undoes them, and if the host dies among
// them, whoever finds the journal makes the rest. So the repository is as it was, or as git left it.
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
  /** `rewrite` keeps the file itself, and so the mount that hides its tokens from running commands. */
  action: 'put' | 'rewrite' | 'remove' | 'make-folder' | 'remove-folder';
  staged: string;
}

/** A write-back, as plain data. */
export interface Journal {
  /** The folders that hold the staged files. They are removed at the end. */
  staging: string[];
  /** Each of git's locks is a hard link to `own`, which proves whose it is. */
  locks: { path: string; own: string }[];
  /** There are none until all is staged, locked and checked. */
  steps: Step[];
}

/** Makes the steps that are not made yet. If one fails, it undoes those before it. */
export async function follow(steps: readonly Step[]): Promise<void> {
  const undo: [Step, (at: string) => void][] = [];
  try {
    for (const step of steps) {
      const reverse = await at(step.path, (pinned) => make(step, pinned));
      if (reverse) undo.push([step, reverse]);
    }
  } catch (error) {
    for (const [{ path }, reverse] of undo.reverse()) await at(path, reverse);
    throw error;
  }
}

/** Gives up the locks, and removes the staged files. */
export function close({ locks, staging }: Journal): void {
  for (const { path, own } of locks) {
    const held = lstatIfExists(path);
    if (held && held.ino === lstatIfExists(own)?.ino) unlinkSync(path);
  }
  for (const folder of staging) removeTree(folder);
}

/** A running command can swap a folder for a link at any time, so each step goes through its folder's descriptor. */
function at<Result>(path: string, act: (pinned: string) => Result): Promise<Result> {
  return withFolder(dirname(path), (folder) => act(join(folder, basename(path))));
}

/** Makes one step, and returns what undoes it. */
function make({ action, staged }: Step, path: string): ((path: string) => void) | undefined {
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

/** The file is cut only after the write, so that it is never empty and its space is not given away. */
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
