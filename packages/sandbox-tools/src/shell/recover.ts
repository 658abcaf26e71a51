// Finishes the write-backs and sweeps of a host process that has died. The host's watcher (process/host-folder.ts) runs this
// file at once. If the watcher died too, or an application has bundled this file into another, the next host that runs a
// command does the work.
import { existsSync, readdirSync, readlinkSync, rmSync, symlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { IgnoreRules, noIgnorePolicy } from '@skillbelt/policy/internal/aiignore';
import { errorCode } from '@skillbelt/policy/internal/errors';
import { isFolder, isMissing, lstatIfExists } from '@skillbelt/policy/internal/paths';
import { scratchParent } from '../jail/scratch-area.ts';
import { applySteps, closeJournal, type Journal } from './git/journal.ts';
import type { Baseline } from './guard/baseline.ts';
import { contentAt } from './guard/content.ts';
import { sweep } from './guard/sweep.ts';
import type { Undone } from './guard/undo.ts';
import { hostPrefix, isAbandoned } from './host-identity.ts';
import { readUnfinished } from './process/unfinished.ts';
import { surveyRoots } from './reach/survey.ts';
import { removeTree } from './remove-tree.ts';

const MAX_WAIT_MS = 10_000;
const IS_OWN_FILE = /^recover(?:-\w+)?\.[jt]s$/.test(basename(import.meta.filename ?? ''));

/** The command that recovers a host folder, given as its last argument. In a bundle it is empty, since it would run the whole application. */
export const RECOVERY_COMMAND: readonly string[] = IS_OWN_FILE
  ? [
      process.execPath,
      ...(import.meta.filename.endsWith('.ts') ? ['--conditions=@skillbelt/source'] : []),
      import.meta.filename,
    ]
  : [];

/** Recovers the folder of each of this user's host processes that has died. */
export async function recoverAbandoned(): Promise<Undone[]> {
  const parent = scratchParent();
  const names = readdirSync(parent).filter(isAbandoned);
  return (await Array.fromAsync(names, (name) => recover(join(parent, name)))).flat();
}

async function recover(folder: string): Promise<Undone[]> {
  if (!(await claim(folder))) return [];
  try {
    const journals = readUnfinished<Journal>(folder, 'write-back');
    for (const { data, savedAt } of journals) await finishWriteBack(data, savedAt);
    const written = new Set(
      journals.flatMap(({ data }) =>
        data.steps.filter(({ action }) => !action.endsWith('folder')).map(({ path }) => path),
      ),
    );
    return (
      await Array.fromAsync(readUnfinished<Baseline>(folder, 'guard'), ({ data }) => finishGuard(data, written))
    ).flat();
  } finally {
    removeTree(folder);
  }
}

/** Locks a folder for this process. It returns false if another process has recovered the folder meanwhile. */
async function claim(folder: string): Promise<boolean> {
  const mark = join(folder, 'recovered-by');
  for (const deadline = Date.now() + MAX_WAIT_MS; existsSync(folder) && Date.now() < deadline; await setTimeout(10)) {
    try {
      if (lstatIfExists(mark) && isAbandoned(readlinkSync(mark))) rmSync(mark);
      symlinkSync(hostPrefix(), mark);
      return true;
    } catch (error) {
      // On a full disk no lock can be made. Recovering without one is better than not recovering.
      if (errorCode(error) !== 'EEXIST' && !isMissing(error)) return true;
    }
  }
  return false;
}

async function finishWriteBack(journal: Journal, savedAt: number): Promise<void> {
  // A file that the user has saved since the crash is not overwritten.
  const isUntouched = (path: string): boolean => isFolder(path) || (lstatIfExists(path)?.mtimeMs ?? 0) <= savedAt;
  try {
    if (journal.staging.every(isFolder))
      await applySteps(journal.steps.filter(({ path, action }) => action === 'rewrite' || isUntouched(path)));
  } finally {
    closeJournal(journal);
  }
}

async function finishGuard(baseline: Baseline, written: ReadonlySet<string>): Promise<Undone[]> {
  const { home } = baseline;
  const roots = baseline.roots.filter(isFolder);
  for (const path of written) baseline.expected.set(path, contentAt(path));
  const rules = new IgnoreRules(noIgnorePolicy({ workspace: home }));
  return roots.length > 0 ? sweep({ ...baseline, roots }, await surveyRoots(roots, { rules, home })) : [];
}

if (IS_OWN_FILE && import.meta.main) void recover(process.argv[2] ?? '');
