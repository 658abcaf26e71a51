// What exists is mounted read-only. What is missing or a link cannot be, so it is checked when the command has ended.
import { chmodSync, readdirSync, rmdirSync } from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { IgnoreRules, noIgnorePolicy } from '@skillbelt/policy/internal/aiignore';
import { errorMessage } from '@skillbelt/policy/internal/errors';
import { isInside, lstatIfExists, parentsOf, realPathOrSpelling } from '@skillbelt/policy/internal/paths';
import { withFolder } from '../../jail/pinned.ts';
import { scratchParent } from '../../jail/scratch-area.ts';
import { harmlessPart } from '../git-rules/config-rules.ts';
import { judgeGitFile } from '../git-rules/git-folder-rules.ts';
import { PROVENANCE, provenanceText } from '../git-rules/provenance.ts';
import { isCovered, outermost } from '../path-sets.ts';
import { type Survey, surveyRoots } from '../reach/survey.ts';
import { type Baseline, guardedPaths } from './baseline.ts';
import { type Content, contentAt, filesBelow, isSameContent, putContent } from './content.ts';
import { Aside } from './set-aside.ts';

/** What a sweep learns from git. After a crash there is no sandbox to ask in, and it goes without. */
export interface SweepGit {
  /** Those of the paths whose content, or absence, comes from one of the user's own commits. */
  usersOwn(contents: ReadonlyMap<string, Content | undefined>): Promise<Set<string>>;
  commitsIn(gitFolder: string): Promise<string[] | undefined>;
}

/** A path that was put back, and where what had been put there is now. */
export interface Undone {
  path: string;
  copy?: string | undefined;
  failure?: string;
}

/** Undoes each change to a protected path since the baseline. `survey` is of the roots as they are now. */
export async function sweep(baseline: Baseline, survey: Survey, git?: SweepGit): Promise<Undone[]> {
  const surveys = [survey, await surveyNewlyHidden(baseline, survey)];
  const untouched = new Set([...baseline.hidden, ...intactMounts(baseline)]);
  // A command cannot move a mount, so one that has another name now was moved by the user.
  const isSuspect = (path: string): boolean => !isCovered(path, untouched) && !wasMoved(path, baseline);
  const gitFolders = surveys
    .flatMap((each) => each.gitFolders)
    .filter((path) => isCovered(path, new Set(baseline.roots)));
  const inGitFolder = new Set(gitFolders);
  const appeared = surveys
    .flatMap((each) => guardedPaths(each, baseline))
    .filter((path) => isSuspect(path) && !isCovered(path, inGitFolder));
  for (const path of appeared) openUp(path);

  const paths = new Set([...appeared.flatMap(filesBelow), ...[...baseline.expected.keys()].filter(isSuspect)]);
  const contents = [...paths].map((path) => [path, contentAt(path)] as const);
  const changed = new Map(contents.filter(([path, content]) => !isSameContent(content, baseline.expected.get(path))));
  for (const [path, content] of changed)
    if (isHarmlessPointer(path, content, gitFolders, baseline)) changed.delete(path);
  const allowed = changed.size > 0 ? await git?.usersOwn(changed) : undefined;

  const aside = new Aside(baseline.home);
  const undone: Undone[] = [];
  const attempt = (path: string, undo: () => Promise<string | undefined>): Promise<unknown> =>
    undo().then(
      (copy) => undone.push({ path, copy }),
      (error) => undone.push({ path, failure: errorMessage(error) }),
    );
  // The deepest first, so that a folder that stands where a file belongs is empty by its turn.
  for (const path of [...changed.keys()]
    .filter((each) => !allowed?.has(each))
    .sort()
    .reverse()) {
    await attempt(path, () => putBack(path, baseline.expected.get(path), aside));
  }
  for (const path of appeared) await removeIfEmpty(path, baseline.roots);
  for (const folder of gitFolders.filter((path) => isSuspect(path) && !baseline.gitFolders.includes(path))) {
    await disarm(folder, baseline.roots, aside, attempt, git);
  }
  return undone;
}

/** When the user replaces a folder, its mount goes with the old one. A file that an editor has saved stays the user's. */
function intactMounts({ mounted }: Baseline): string[] {
  return [...mounted].flatMap(([path, inode]) => {
    const stats = lstatIfExists(path);
    return stats?.isDirectory() && stats.ino !== inode && basename(path) !== '.git' ? [] : path;
  });
}

/** Whether what is at `path` was mounted under the same name in a folder that is gone. */
function wasMoved(path: string, { mounted }: Baseline): boolean {
  const { ino } = lstatIfExists(path) ?? {};
  return [...mounted].some(
    ([old, inode]) => inode === ino && basename(old) === basename(path) && !lstatIfExists(dirname(old)),
  );
}

/** A command can make a folder that the rules ignore, or that cannot be listed, and put anything in it. */
function surveyNewlyHidden({ hidden, roots, home }: Baseline, survey: Survey): Promise<Survey> {
  const [known, covered] = [new Set(hidden), new Set(roots)];
  const folders = survey.hidden.filter(
    ({ path, isDirectory }) => isDirectory && isCovered(path, covered) && !isCovered(path, known),
  );
  for (const { path, decision } of folders) if (!decision) openUp(path);
  const rules = new IgnoreRules(noIgnorePolicy({ workspace: home }));
  return surveyRoots(outermost(folders.map(({ path }) => path).filter((path) => basename(path) !== 'node_modules')), {
    rules,
    home,
  });
}

/** Makes a folder, and those below it, ones that their owner can list and change. */
function openUp(path: string): void {
  const stats = lstatIfExists(path);
  if (!stats?.isDirectory() || stats.uid !== process.getuid?.()) return;
  if (~stats.mode & 0o700) chmodSync(path, stats.mode | 0o700);
  for (const entry of readdirSync(path, { withFileTypes: true }))
    if (entry.isDirectory()) openUp(join(path, entry.name));
}

/** Whether a `.git` file leads to a git folder that is checked too, or that no command can write. */
function isHarmlessPointer(
  path: string,
  content: Content | undefined,
  gitFolders: string[],
  { roots, alsoWritable }: Baseline,
): boolean {
  const [, named] =
    (basename(path) === '.git' && content?.kind === 'file' && /^gitdir: (.+)\n?$/.exec(String(content.bytes))) || [];
  if (!named) return false;
  const target = resolve(dirname(path), named);
  const isWritable = [...roots, ...alsoWritable, scratchParent()].some((root) => isInside(root, target));
  return realPathOrSpelling(target) === target && (!isWritable || isCovered(target, new Set(gitFolders)));
}

async function putBack(path: string, expected: Content | undefined, aside: Aside): Promise<string | undefined> {
  // A link where a folder was would lead the next steps elsewhere.
  const obstacle = parentsOf(path).find((parent) => lstatIfExists(parent)?.isDirectory() === false) ?? path;
  const copies = await Array.fromAsync(filesBelow(obstacle), (file) => aside.take(file));
  await removeIfEmpty(obstacle, [dirname(obstacle)]);
  if (expected) await putContent(path, expected);
  return copies[0];
}

/** Removes a folder that holds only folders, and the one above it if that is then empty too, as `.vscode` would be. */
async function removeIfEmpty(path: string, roots: readonly string[]): Promise<void> {
  const remove = async (folder: string): Promise<void> => {
    for (const name of readdirSync(folder)) await remove(join(folder, name));
    await withFolder(dirname(folder), (parent) => rmdirSync(join(parent, basename(folder))));
  };
  const folders = [path, ...(basename(dirname(path)).startsWith('.') ? [dirname(path)] : [])];
  for (const folder of folders) {
    if (!roots.includes(folder) && lstatIfExists(folder)?.isDirectory() && filesBelow(folder).length === 0)
      await remove(folder);
  }
}

/** Takes all that can run a program out of a new git folder, and records that its commits are not the user's own. */
async function disarm(
  folder: string,
  roots: readonly string[],
  aside: Aside,
  attempt: (path: string, undo: () => Promise<string | undefined>) => Promise<unknown>,
  git: SweepGit | undefined,
): Promise<void> {
  openUp(folder);
  const provenance = join(folder, PROVENANCE);
  if (!lstatIfExists(join(folder, 'HEAD'))) {
    for (const path of filesBelow(folder)) await attempt(path, () => aside.take(path));
    return removeIfEmpty(folder, roots);
  }
  for (const path of filesBelow(folder).filter((each) => each !== provenance)) {
    const verdict = await judgeGitFile({
      path,
      name: relative(folder, path),
      isNewRepository: true,
      roots,
      before: () => undefined,
      after: () => contentAt(path),
    });
    if (typeof verdict === 'string') continue;
    const content = contentAt(path);
    const kept =
      basename(path) === 'config' && content?.kind === 'file'
        ? await harmlessPart(path, String(content.bytes), roots)
        : undefined;
    await attempt(path, () =>
      putBack(path, kept === undefined ? undefined : { kind: 'file', bytes: Buffer.from(kept) }, aside),
    );
  }
  // A bare repository has no work tree to check protected files out in, and may be a tracked fixture.
  if (basename(folder) !== '.git') return;
  const text = provenanceText({ commandCommits: (await git?.commitsIn(folder)) ?? ['*'], ownContent: [] });
  await putContent(provenance, { kind: 'file', bytes: Buffer.from(text) });
}
