// Finishes what a host left undone when it died. Its watcher runs this file at once. If that died too, or an application
// has bundled this file into another, the next host to run a command does it.
import { existsSync, readdirSync, readlinkSync, rmSync, symlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { IgnoreRules, noIgnorePolicy } from '@skillbelt/policy/internal/aiignore';
import { errorCode } from '@skillbelt/policy/internal/errors';
import { isFolder, isMissing, lstatIfExists } from '@skillbelt/policy/internal/paths';
import { scratchParent } from '../jail/scratch-area.ts';
import { close, follow, type Journal } from './git/journal.ts';
import type { Baseline } from './guard/baseline.ts';
import { contentAt } from './guard/content.ts';
import { sweep, type Undone } from './guard/sweep.ts';
import { hostPrefix, isAbandoned } from './host-identity.ts';
import { readUnfinished } from './process/unfinished.ts';
import { surveyRoots } from './reach/survey.ts';
import { removeTree } from './remove-tree.ts';

const MAX_WAIT_MS = 10_000;
const IS_OWN_FILE = /^recover(?:-\w+)?\.[jt]s$/.test(basename(import.meta.filename ?? ''));

/** The command that recovers the folder named after it. There is none in a bundle, which it would run as a whole. */
export const RECOVERY_COMMAND: readonly string[] = IS_OWN_FILE
  ? [
      process.execPath,
      ...(import.meta.filename.endsWith('.ts') ? ['--conditions=@skillbelt/source'] : []),
      import.meta.filename,
    ]
  : [];

/** Recovers the folders of all of this user's hosts that have died. */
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

/** Takes a folder for this process, or waits while another one recovers it. */
async function claim(folder: string): Promise<boolean> {
  const mark = join(folder, 'recovered-by');
  for (const deadline = Date.now() + MAX_WAIT_MS; existsSync(folder) && Date.now() < deadline; await setTimeout(10)) {
    try {
      if (lstatIfExists(mark) && isAbandoned(readlinkSync(mark))) rmSync(mark);
      symlinkSync(hostPrefix(), mark);
      return true;
    } catch (error) {
      // On a full disk no mark can be made, and the work matters more.
      if (errorCode(error) !== 'EEXIST' && !isMissing(error)) return true;
    }
  }
  return false;
}

async function finishWriteBack(journal: Journal, savedAt: number): Promise<void> {
  // What the user has saved since stays.
  const isUntouched = (path: string): boolean => isFolder(path) || (lstatIfExists(path)?.mtimeMs ?? 0) <= savedAt;
  try {
    if (journal.staging.every(isFolder))
      await follow(journal.steps.filter(({ path, action }) => action === 'rewrite' || isUntouched(path)));
  } finally {
    close(journal);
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
