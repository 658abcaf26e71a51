import { randomUUID } from 'node:crypto';
import {
  closeSync,
  constants,
  existsSync,
  linkSync,
  lstatSync,
  mkdirSync,
  openSync,
  readFileSync,
  readlinkSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { chmod, copyFile } from 'node:fs/promises';
import { basename, dirname, join, relative } from 'node:path';
import { errorCode } from '@skillbelt/policy/internal/errors';
import { isFolder, isInside, lstatIfExists } from '@skillbelt/policy/internal/paths';
import { OBJECT } from '../git-rules/git-folder-rules.ts';
import { PROVENANCE } from '../git-rules/provenance.ts';
import { saveUnfinished, unfinishedFile } from '../process/unfinished.ts';
import { hasChanged } from './changes.ts';
import { applySteps, closeJournal, type Journal, type Step } from './journal.ts';
import type { AllowedChange } from './judging.ts';
import type { PrivateView } from './private-view.ts';
import { Refusal } from './refusal.ts';

/** The files that git itself changes only while it holds a lock of the same name. */
const LOCKED = new RegExp(
  `^(?!logs/)(?:.*/)?(?:index|HEAD|config|packed-refs|shallow|tables\\.list|refs/.+|${PROVENANCE})$`,
);

/** The surroundings of a write-back. */
export interface WriteBackContext {
  /** The git folders, in which files are preferably staged. */
  gitFolders: readonly string[];
  /** Runs just before the first change, when all is staged and locked. If it throws, nothing is written. */
  beforeCommit(): void;
  afterCommit(): void;
}

/** Makes all of the changes on disk, or none. */
export async function writeBack(
  changes: readonly AllowedChange[],
  view: PrivateView,
  context: WriteBackContext,
): Promise<void> {
  const stagingOf = stagingFolders(view, context.gitFolders);
  const ordered = changes.toSorted((a, b) => orderOf(a) - orderOf(b));
  const steps = ordered.map(
    ({ path, action, text }, index): Step => ({
      path,
      action: text !== undefined && view.covered.has(path) ? 'rewrite' : action,
      staged: join(stagingOf(path), String(index)),
    }),
  );
  const locked = changes.filter(
    ({ path, action, gitFolder }) =>
      gitFolder && !action.endsWith('folder') && LOCKED.test(relative(gitFolder, path)) && isFolder(dirname(path)),
  );
  const journal: Journal = {
    staging: [...new Set(steps.map(({ staged }) => dirname(staged)))],
    locks: locked.map(({ path }) => ({ path: `${path}.lock`, own: join(stagingOf(path), 'lock') })),
    steps: [],
  };
  const file = unfinishedFile('write-back');
  try {
    saveUnfinished(file, journal);
    for (const folder of journal.staging) {
      mkdirSync(folder);
      writeFileSync(join(folder, 'lock'), '');
    }
    for (const [index, change] of ordered.entries())
      if (change.action === 'put') await stage(change, steps[index]?.staged ?? '', view);
    // From here on nothing else runs in this process until the locks are given up.
    for (const lock of journal.locks) takeLock(lock);
    requireUnchanged(changes, view);
    context.beforeCommit();
    saveUnfinished(file, { ...journal, steps });
    await applySteps(steps);
    context.afterCommit();
    // A folder of refs that git has emptied still held our lock.
    closeJournal({ ...journal, staging: [] });
    await applySteps(steps.filter(({ action, path }) => action === 'remove-folder' && isFolder(path)));
  } finally {
    closeJournal(journal);
    rmSync(file, { force: true });
  }
}

/** Folders and removals keep their order. Objects then come before whatever names them, and HEAD comes last. */
function orderOf({ path, action, gitFolder }: AllowedChange): number {
  if (action !== 'put') return 0;
  if (OBJECT.test(path) || basename(path) === PROVENANCE) return path.endsWith('.idx') ? 2 : 1;
  if (!gitFolder) return 3;
  return basename(path) === 'HEAD' ? 5 : 4;
}

/** Returns a staging folder for each path. It is on the same mount, so that a rename works, and outside the work tree if possible. */
function stagingFolders(view: PrivateView, gitFolders: readonly string[]): (path: string) => string {
  const name = `skillbelt-staging-${randomUUID().slice(0, 8)}`;
  const byRoot = [...view.overlays.keys()].map((root) => {
    const candidates = [...gitFolders.filter((folder) => isInside(root, folder)), ...gitFolders, view.folder];
    return {
      root,
      folder: join(candidates.find((folder) => existsSync(folder) && mountOf(folder) === mountOf(root)) ?? root, name),
    };
  });
  return (path) => byRoot.find(({ root }) => isInside(root, path))?.folder ?? '';
}

function mountOf(folder: string): string | undefined {
  using stack = new DisposableStack();
  const fd = stack.adopt(openSync(folder, 'r'), closeSync);
  return /^mnt_id:\s*(\d+)/m.exec(readFileSync(`/proc/self/fdinfo/${fd}`, 'utf8'))?.[1];
}

async function stage({ path, text, gitFolder }: AllowedChange, staged: string, view: PrivateView): Promise<void> {
  if (text !== undefined)
    return writeFileSync(staged, text, { mode: (lstatIfExists(path)?.mode ?? 0o666) & 0o666, flag: 'wx' });
  const source = view.after(path);
  const stats = lstatSync(source);
  if (stats.isSymbolicLink()) return symlinkSync(readlinkSync(source, 'buffer'), staged);
  await copyFile(source, staged, constants.COPYFILE_EXCL | constants.COPYFILE_FICLONE);
  const mode = stats.mode & (gitFolder && !path.endsWith('.sample') ? 0o666 : 0o777);
  if (mode !== (stats.mode & 0o7777)) await chmod(staged, mode);
}

function takeLock({ path, own }: Journal['locks'][number]): void {
  try {
    linkSync(own, path);
  } catch (error) {
    if (errorCode(error) !== 'EEXIST') throw error;
    throw new Refusal(`need ${path}, which another git process holds. Run the command again`);
  }
}

/** What the user or another command has written meanwhile must survive. */
function requireUnchanged(changes: readonly AllowedChange[], view: PrivateView): void {
  const files = changes.filter(({ action }) => action === 'put' || action === 'remove').map(({ path }) => path);
  // A ref that has moved into `packed-refs`, or a switch to another branch, changes what the command's work means.
  const folders = new Set(
    changes.flatMap(({ path, gitFolder }) => (gitFolder && path.includes('/refs/') ? gitFolder : [])),
  );
  const read = [...folders].flatMap((folder) => [join(folder, 'HEAD'), join(folder, 'packed-refs')]);
  const changed = [...files, ...read].find(
    (path) => !OBJECT.test(path) && !lstatIfExists(path)?.isDirectory() && hasChanged(path, view),
  );
  if (changed) throw new Refusal(`overwrite ${changed}, which was changed while git ran. Run the command again`);
}
