import { basename, dirname, join } from 'node:path';
import { isInside, lstatIfExists, parentsOf } from '@skillbelt/policy/internal/paths';
import { type Content, type Contents, contentAt, isSameContent } from '../guard/content.ts';
import { isCovered } from '../path-sets.ts';
import { isGitFolder } from '../reach/protected-entries.ts';
import type { Change } from './changes.ts';
import { judgeInGitFolder } from './judge-git-folder.ts';
import { protectionTest, requireUsersOwn } from './judge-protected-files.ts';
import type { AllowedChange, Judging } from './judging.ts';
import type { PrivateView } from './private-view.ts';
import { provenanceChanges } from './provenance-changes.ts';
import { Refusal } from './refusal.ts';

/** What may be written back of a git command's work. */
interface Verdict {
  allowed: AllowedChange[];
  /** The new content of each protected path among those changes. */
  protectedContents: Contents;
}

/** Judges all the changes of one git command together. If one of them is not allowed, it throws a `Refusal`. */
export async function judgeChanges(changes: readonly Change[], judging: Judging): Promise<Verdict> {
  const { view, reach } = judging;
  const gitFolderOf = gitFolderFinder(changes, judging);
  const isProtected = protectionTest(judging);
  const allowed: AllowedChange[] = [];
  const protectedContents = new Map<string, Content | undefined>();

  for (const change of changes) {
    const { path, action } = change;
    if (path === reach.forbiddenGitPath) {
      throw new Refusal(
        `make ${dirname(path)} a repository of its own, so the ignore files in the folders above it would no longer apply. Ask the user to run this command`,
      );
    }
    const gitFolder = gitFolderOf(path);
    if (gitFolder) {
      const judged = await judgeInGitFolder({ ...change, gitFolder }, judging);
      if (judged) allowed.push(judged);
      continue;
    }

    if (isCovered(path, view.covered)) requireRecoverable(change, view);
    if (basename(path) === '.git') {
      // A new `.git` file is left to the sweep, since only when the shell command has ended is it sure where it points.
      if (action === 'put' && lstatIfExists(path))
        throw new Refusal(`change ${path}, which tells git where its folder is`);
    } else if ((action === 'put' || action === 'remove') && isProtected(change)) {
      protectedContents.set(path, action === 'put' ? contentAt(view.after(path)) : undefined);
    }
    allowed.push(change);
  }
  await requireUsersOwn(protectedContents, judging);

  const inGitFolders = allowed.filter(({ gitFolder }) => gitFolder);
  const withHiddenObjects = new Set(reach.leaks.flatMap(({ gitFolders }) => gitFolders));
  const refused = inGitFolders.find(({ path }) => isCovered(path, withHiddenObjects));
  if (refused) throw new Refusal(`change ${refused.gitFolder}, whose objects are hidden`);

  const provenance = await provenanceChanges(inGitFolders, [...protectedContents.keys()], judging);
  return { allowed: [...provenance, ...allowed], protectedContents };
}

/** Returns a function that finds the outermost git folder above a path, be it an old one or one that the command made. */
function gitFolderFinder(changes: readonly Change[], { view, reach }: Judging): (path: string) => string | undefined {
  const created = changes
    .filter(({ action }) => action === 'make-folder')
    .map(({ path }) => path)
    .filter((folder) => isGitFolder(basename(folder), (entry) => view.has(join(folder, entry))));
  const folders = new Set([...reach.survey.gitFolders, ...reach.outsideGitFolders, ...created]);
  return (path) => [path, ...parentsOf(path)].findLast((each) => folders.has(each));
}

/**
 * Git saw a stand-in for this hidden path, with the content that the index has. It may replace or remove the real file
 * only if that has the same content, because only then can git bring it back.
 */
function requireRecoverable({ path, action }: Change, view: PrivateView): void {
  const [real, standIn] = [contentAt(path), contentAt(view.before(path))];
  if (action === 'make-folder' || (!real && !standIn)) return;
  const isRecoverable =
    action === 'remove-folder'
      ? view.tracked.values().some((file) => isInside(path, file))
      : view.tracked.has(path) && isSameContent(real, standIn);
  if (isRecoverable) return;
  const verb = action === 'put' ? 'overwrite' : 'remove';
  throw new Refusal(
    `${verb} ${path}, which is hidden from commands and holds what git does not have. Leave that path out`,
  );
}
