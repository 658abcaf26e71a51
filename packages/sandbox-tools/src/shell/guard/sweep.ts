// A protected path that exists is mounted read-only. One that is missing, or is a link, cannot be mounted. The sweep
// checks those paths when a command has ended, and undoes what has changed there.
import { basename, dirname, resolve } from 'node:path';
import { IgnoreRules, noIgnorePolicy } from '@skillbelt/policy/internal/aiignore';
import { isInside, lstatIfExists, realPathIfPossible } from '@skillbelt/policy/internal/paths';
import { scratchParent } from '../../jail/scratch-area.ts';
import { isCovered, outermost } from '../path-sets.ts';
import { type Survey, surveyRoots } from '../reach/survey.ts';
import { type Baseline, existingProtectedPaths } from './baseline.ts';
import { type Content, type Contents, contentAt, filesBelow, isSameContent } from './content.ts';
import { makeAccessible, removeIfNoFiles } from './folders.ts';
import { secureNewRepository } from './new-repository.ts';
import { Undo, type Undone } from './undo.ts';

/** The questions that a sweep puts to git. A sweep after a crash has no sandbox to ask them in, and goes without. */
export interface SweepGit {
  /** Returns the paths whose content, or absence, comes from one of the user's own commits. */
  usersOwn(contents: Contents): Promise<Set<string>>;
  commitsIn(gitFolder: string): Promise<string[] | undefined>;
}

/** Undoes each change to a protected path since the baseline. `survey` describes the roots as they are now. */
export async function sweep(baseline: Baseline, survey: Survey, git?: SweepGit): Promise<Undone[]> {
  const { roots, expected, forbiddenGitPath } = baseline;
  const undo = new Undo(baseline.home);
  if (forbiddenGitPath && lstatIfExists(forbiddenGitPath)) {
    makeAccessible(forbiddenGitPath);
    await undo.restore(forbiddenGitPath, undefined);
  }

  const surveys = [survey, await surveyNewlyHidden(baseline, survey)];
  const couldChange = commandCouldChange(baseline);
  const rootSet = new Set(roots);
  const gitFolders = new Set(surveys.flatMap((each) => each.gitFolders).filter((path) => isCovered(path, rootSet)));
  const appeared = surveys
    .flatMap((each) => existingProtectedPaths(each, baseline))
    .filter((path) => couldChange(path) && !isCovered(path, gitFolders));
  for (const path of appeared) makeAccessible(path);

  const changed = new Map<string, Content | undefined>();
  for (const path of [...appeared.flatMap(filesBelow), ...expected.keys().filter(couldChange)]) {
    const content = contentAt(path);
    const isAllowed =
      isSameContent(content, expected.get(path)) || isSafeGitPointer(path, content, gitFolders, baseline);
    if (!isAllowed) changed.set(path, content);
  }
  // The user may have checked out another branch while the command ran.
  const usersOwn = changed.size > 0 ? await git?.usersOwn(changed) : undefined;

  // The deepest paths go first, so that a folder that stands in a file's place is empty when its turn comes.
  for (const path of [...changed.keys()].sort().reverse()) {
    if (!usersOwn?.has(path)) await undo.restore(path, expected.get(path));
  }
  for (const path of appeared) await removeIfNoFiles(path, roots);
  for (const folder of gitFolders) {
    if (!couldChange(folder) || baseline.gitFolders.includes(folder)) continue;
    await secureNewRepository(folder, { roots, undo, commitsIn: (gitFolder) => git?.commitsIn(gitFolder) });
  }
  return undo.undone;
}

/** Returns a test for the paths that no mask or read-only mount kept from the command. */
function commandCouldChange({ hidden, mounted }: Baseline): (path: string) => boolean {
  // A folder that the user has replaced lost its mount, so the command could write in it. A file that an editor has
  // saved under a new inode still counts as the user's.
  const isStillMounted = (path: string): boolean => {
    const stats = lstatIfExists(path);
    return !stats?.isDirectory() || stats.ino === mounted.get(path) || basename(path) === '.git';
  };
  // A command cannot move a mount. So if one now has another parent folder, the user renamed that folder.
  const wasMovedByUser = (path: string): boolean => {
    const inode = lstatIfExists(path)?.ino;
    return mounted
      .entries()
      .some(([old, ino]) => ino === inode && basename(old) === basename(path) && !lstatIfExists(dirname(old)));
  };
  const outOfReach = new Set([...hidden, ...mounted.keys().filter(isStillMounted)]);
  return (path) => !isCovered(path, outOfReach) && !wasMovedByUser(path);
}

/** Looks into the folders that the command made and a survey skips, because they are ignored or cannot be listed. */
function surveyNewlyHidden({ hidden, roots, home }: Baseline, survey: Survey): Promise<Survey> {
  const [hiddenBefore, rootSet] = [new Set(hidden), new Set(roots)];
  const folders = survey.hidden.filter(
    ({ path, isDirectory }) => isDirectory && isCovered(path, rootSet) && !isCovered(path, hiddenBefore),
  );
  for (const { path, decision } of folders) if (!decision) makeAccessible(path);
  const paths = folders.map(({ path }) => path).filter((path) => basename(path) !== 'node_modules');
  return surveyRoots(outermost(paths), { rules: new IgnoreRules(noIgnorePolicy({ workspace: home })), home });
}

/** Whether this is a `.git` file that points to a git folder which is checked too, or which no command can write. */
function isSafeGitPointer(
  path: string,
  content: Content | undefined,
  checkedGitFolders: ReadonlySet<string>,
  { roots, writable }: Baseline,
): boolean {
  if (basename(path) !== '.git' || content?.kind !== 'file') return false;
  const gitdir = /^gitdir: (.+)\n?$/.exec(String(content.bytes))?.[1];
  if (!gitdir) return false;
  const target = resolve(dirname(path), gitdir);
  const isWritable = [...roots, ...writable, scratchParent()].some((root) => isInside(root, target));
  return realPathIfPossible(target) === target && (!isWritable || isCovered(target, checkedGitFolders));
}
