import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { restoreTokens } from '@skillbelt/policy/internal/aiignore';
import {
  isInside,
  lstatIfExists,
  parentsOf,
  realPathOrSpelling,
  repositoryTop,
} from '@skillbelt/policy/internal/paths';
import { judgeGitFile, OBJECT } from '../git-rules/git-folder-rules.ts';
import { PROVENANCE, provenanceText, readProvenance } from '../git-rules/provenance.ts';
import { guardedPaths } from '../guard/baseline.ts';
import { type Content, contentAt, isSameContent } from '../guard/content.ts';
import { isCovered } from '../path-sets.ts';
import { type Ask, GIT, itemsOf } from '../reach/confined-git.ts';
import { isGitFolder, isProtectedByName } from '../reach/protected-entries.ts';
import type { Reach } from '../reach/reach.ts';
import type { Change } from './changes.ts';
import type { PrivateView } from './private-view.ts';
import { Refusal } from './refusal.ts';
import { blobIds, commonFolderOf, inIndex, usersOwn, versionKeys } from './users-own.ts';

/** A change that may be written back. */
export interface AllowedChange extends Change {
  /** The git folder that it lies in, if any. */
  gitFolder?: string | undefined;
  /** What to write in place of the command's own version. */
  text?: string;
}

/** One git command's changes, and all that is needed to judge them. */
export interface Trial {
  view: PrivateView;
  reach: Reach;
  /** The repositories that were there before the shell command started. It may have forged any other. */
  trustedTops: readonly string[];
  /** Whether a protected file's present content is sure to be the user's, and not planted by a running command. */
  isUsers(path: string): boolean;
  /** Whether the command takes what it removes from commits. `rm`, `mv` and `clean` do not. */
  followsCommits: boolean;
  /** These show the roots as they are on disk, and as the command left its view. */
  askBefore: Ask;
  askAfter: Ask;
}

/** The changes to write back, and the new content of the protected paths among them. Throws a `Refusal` of the whole. */
export async function judgeChanges(
  changes: readonly Change[],
  trial: Trial,
): Promise<{ allowed: AllowedChange[]; protectedContents: Map<string, Content | undefined> }> {
  const { view, reach } = trial;
  const gitFolderOf = gitFolderFinder(changes, trial);
  const isProtected = protectionTest(trial);
  const allowed: AllowedChange[] = [];
  const protectedContents = new Map<string, Content | undefined>();
  for (const change of changes) {
    const { path, action } = change;
    const gitFolder = gitFolderOf(path);
    const judged = gitFolder ? await judgeInGitFolder({ ...change, gitFolder }, trial) : change;
    if (!judged) continue;
    if (!gitFolder && isCovered(path, view.covered)) requireAsTracked(change, view);
    // A new `.git` file is checked when the shell command ends, since only then is it sure where it leads.
    const isPointer = basename(path) === '.git';
    if (!gitFolder && isPointer && action === 'put' && lstatIfExists(path))
      throw new Refusal(`change ${path}, which tells git where its folder is`);
    if (!gitFolder && !isPointer && (action === 'put' || action === 'remove') && isProtected(change)) {
      protectedContents.set(path, action === 'put' ? contentAt(view.after(path)) : undefined);
    }
    allowed.push(judged);
  }
  await requireUsersOwn(protectedContents, trial);
  const inGit = allowed.filter(({ gitFolder }) => gitFolder);
  const sealed = inGit.find(({ path }) => reach.leaks.some((leak) => isCovered(path, new Set(leak.gitFolders))));
  if (sealed) throw new Refusal(`change ${sealed.gitFolder}, whose objects are hidden`);
  return {
    allowed: [...(await provenanceChanges(inGit, protectedContents, trial)).flat(), ...allowed],
    protectedContents,
  };
}

/** Finds the outermost git folder that holds a path: one that is known, or that the command has made. */
function gitFolderFinder(changes: readonly Change[], { view, reach }: Trial): (path: string) => string | undefined {
  const made = changes
    .filter(
      ({ path, action }) =>
        action === 'make-folder' && isGitFolder(basename(path), (name) => view.has(join(path, name))),
    )
    .map(({ path }) => path);
  const folders = new Set([...reach.survey.gitFolders, ...reach.outsideGit, ...made]);
  return (path) => [path, ...parentsOf(path)].findLast((each) => folders.has(each));
}

function protectionTest({ view, reach }: Trial): (change: Change) => boolean {
  const { guarded: roots, named, survey, scope } = reach;
  const targets = survey.protected.map(realPathOrSpelling).filter((path) => !roots.includes(path));
  const paths = new Set([
    ...named,
    ...targets,
    ...guardedPaths(survey, { roots, named }),
    ...view.covered,
    ...survey.hiddenLinks.map(({ path }) => path),
  ]);
  const above = new Set(named.flatMap(parentsOf));
  return ({ path, action }) => {
    const isLink = action === 'put' && lstatIfExists(view.after(path))?.isSymbolicLink() === true;
    const root = roots.find((each) => isInside(each, path)) ?? '';
    return isCovered(path, paths) || (isLink && above.has(path)) || isProtectedByName(root, path, isLink, scope.home);
  };
}

async function judgeInGitFolder(
  change: AllowedChange & { gitFolder: string },
  { view, reach }: Trial,
): Promise<AllowedChange | undefined> {
  const { path, action, gitFolder } = change;
  const name = relative(gitFolder, path);
  if (action === 'make-folder') return change;
  if (action === 'remove-folder') {
    if (/^(?:refs|objects|)$/.test(name)) throw new Refusal(`destroy the repository in ${gitFolder}`);
    return /(?:^|\/)objects\//.test(name) ? undefined : change;
  }
  if (OBJECT.test(name))
    return action === 'put' && !lstatIfExists(path) && lstatIfExists(view.after(path))?.isFile() ? change : undefined;
  if (action === 'remove' && /^worktrees\/[^/]+\/gitdir$/.test(name)) {
    // The sandbox does not show the other worktrees, so to `git worktree prune` they all look deleted.
    const pointer = readFileSync(path, 'utf8').trim();
    if (existsSync(pointer) && !isCovered(pointer, new Set(reach.guarded)))
      throw new Refusal(`disconnect the worktree ${dirname(pointer)}`);
  }
  const after = (): Content | undefined => (action === 'put' ? contentAt(view.after(path)) : undefined);
  const before = (): Content | undefined => contentAt(view.before(path));
  const verdict = await judgeGitFile({
    path,
    name,
    isNewRepository: !existsSync(gitFolder),
    roots: reach.guarded,
    before,
    after,
  });
  if (typeof verdict === 'object') throw new Refusal(verdict.refusal);
  if (verdict === 'skip') return undefined;
  if (!isCovered(path, view.covered)) return change;
  if (!reach.redacted.has(path)) throw new Refusal(`change ${path}, which is hidden`);
  return { ...change, text: restoreTokens(readFileSync(path, 'utf8'), String(after()?.bytes ?? '')) };
}

/** Git saw a stand-in. It may replace or remove the real file only if that holds the same, which git can bring back. */
function requireAsTracked({ path, action }: Change, view: PrivateView): void {
  const [real, seen] = [path, view.before(path)].map(contentAt);
  if (action === 'make-folder' || (!real && !seen)) return;
  if (
    action === 'remove-folder'
      ? view.tracked.values().some((file) => isInside(path, file))
      : view.tracked.has(path) && isSameContent(real, seen)
  )
    return;
  throw new Refusal(
    `${action === 'put' ? 'overwrite' : 'remove'} ${path}, which is hidden from commands and holds what git does not have. Leave that path out`,
  );
}

async function requireUsersOwn(contents: ReadonlyMap<string, Content | undefined>, trial: Trial): Promise<void> {
  const { trustedTops, followsCommits, askBefore, askAfter } = trial;
  const own = await usersOwn(contents, trustedTops, askBefore);
  const removed = [...contents.keys()].filter((path) => !contents.get(path));
  const stillWanted = followsCommits ? await inIndex(removed, askAfter) : new Set(removed);
  for (const path of contents.keys()) {
    if (own.has(path) && !(stillWanted.has(path) && removed.includes(path))) continue;
    throw new Refusal(
      contents.get(path)
        ? `give the protected file ${path} content that it has in none of the user's own commits. Ask the user to run this command or, for a clone, use a folder in /tmp`
        : `remove the protected file ${path}. Leave that path out, or ask the user to run this command`,
    );
  }
  for (const [top, paths] of Map.groupBy(removed, (path) => repositoryTop(dirname(path)))) {
    const ids = paths.map((path) => blobIds(contentAt(path) ?? { kind: 'other', bytes: Buffer.alloc(0) }));
    const held =
      (await askAfter([...GIT, 'cat-file', '--batch-check'], { cwd: top, input: `${ids.flat().join('\n')}\n` })) ?? '';
    const lost = paths.find((_, index) => !ids[index]?.some((id) => held.includes(`${id} blob`)));
    if (lost)
      throw new Refusal(
        `remove the protected file ${lost}, of which git has no copy. Ask the user to run this command`,
      );
  }
}

/** Checks that each changed repository is still sound, and records what the command has added to it or replaced. */
function provenanceChanges(
  inGit: readonly AllowedChange[],
  replaced: ReadonlyMap<string, unknown>,
  trial: Trial,
): Promise<AllowedChange[][]> {
  const { view, askBefore, askAfter } = trial;
  const repositoryOf = (path: string): string | undefined =>
    parentsOf(path).find(
      (folder) =>
        isCovered(folder, new Set(view.overlays.keys())) &&
        view.has(join(folder, 'objects')) &&
        view.has(join(folder, 'HEAD')),
    );
  const changed = Map.groupBy(
    inGit.filter(({ path }) => basename(path) !== 'index'),
    ({ path }) => repositoryOf(path),
  );
  const displaced = Map.groupBy(replaced.keys(), (path) => commonFolderOf(repositoryTop(dirname(path)) ?? path));
  return Array.fromAsync(new Set([...changed.keys(), ...displaced.keys()]), async (folder) => {
    if (!folder) return [];
    const git = [...GIT, `--git-dir=${folder}`];
    const isNew = !existsSync(join(folder, 'HEAD'));
    // A pack outranks older objects, so one with a false object would rewrite the history.
    const packs = (changed.get(folder) ?? []).map(({ path }) => path).filter((path) => !isNew && path.endsWith('.idx'));
    const isSound = packs.length === 0 || (await askAfter([...git, 'verify-pack', ...packs])) !== undefined;
    const tips = isNew ? '' : await askBefore([...git, 'rev-list', '--all', '--reflog', '--no-walk']);
    const input = itemsOf(tips, '\n')
      .map((id) => `^${id}\n`)
      .join('');
    const added = await askAfter([...git, 'rev-list', '--all', '--reflog', '--stdin'], { input });
    if (!isSound || tips === undefined || added === undefined)
      throw new Refusal(`leave the repository in ${folder} damaged`);

    const known = readProvenance(folder);
    const ownContent = (displaced.get(folder) ?? []).flatMap((path) => {
      const top = repositoryTop(dirname(path));
      return top && !isCovered(path, view.covered) && trial.isUsers(path)
        ? versionKeys(top, path, contentAt(path)).slice(0, 1)
        : [];
    });
    const text = provenanceText({
      commandCommits: [...known.commandCommits, ...itemsOf(added, '\n')],
      ownContent: [...known.ownContent, ...ownContent],
    });
    return text === provenanceText(known)
      ? []
      : [{ path: join(folder, PROVENANCE), action: 'put' as const, gitFolder: folder, text }];
  });
}
