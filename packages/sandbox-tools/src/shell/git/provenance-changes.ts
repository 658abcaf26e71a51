import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { parentsOf, repositoryTop } from '@skillbelt/policy/internal/paths';
import { PROVENANCE, provenanceText, readProvenance } from '../git-rules/provenance.ts';
import { contentAt } from '../guard/content.ts';
import { isCovered } from '../path-sets.ts';
import { GIT, itemsOf } from '../reach/confined-git.ts';
import type { AllowedChange, Judging } from './judging.ts';
import type { PrivateView } from './private-view.ts';
import { Refusal } from './refusal.ts';
import { commonFolderOf, versionKeys } from './users-own.ts';

/**
 * Returns the changes that bring each repository's provenance file up to date. It gains the commits that the git command
 * added, and the user's versions of the protected files that it replaced. A damaged repository is refused.
 */
export async function provenanceChanges(
  inGitFolders: readonly AllowedChange[],
  replacedFiles: readonly string[],
  judging: Judging,
): Promise<AllowedChange[]> {
  const changedPaths = inGitFolders.map(({ path }) => path).filter((path) => basename(path) !== 'index');
  const changedIn = Map.groupBy(changedPaths, (path) => objectFolderAbove(path, judging.view));
  const replacedIn = Map.groupBy(replacedFiles, (path) => commonFolderOf(repositoryTop(dirname(path)) ?? path));

  const changes: AllowedChange[] = [];
  for (const gitFolder of new Set([...changedIn.keys(), ...replacedIn.keys()])) {
    if (!gitFolder) continue;
    const commits = await addedCommits(gitFolder, changedIn.get(gitFolder) ?? [], judging);
    const versions = (replacedIn.get(gitFolder) ?? []).flatMap((path) => usersVersionOf(path, judging) ?? []);
    const known = readProvenance(gitFolder);
    const text = provenanceText({
      commandCommits: [...known.commandCommits, ...commits],
      ownContent: [...known.ownContent, ...versions],
    });
    if (text !== provenanceText(known))
      changes.push({ path: join(gitFolder, PROVENANCE), action: 'put', gitFolder, text });
  }
  return changes;
}

/** The nearest git folder above a path that has objects of its own, which a linked worktree's folder has not. */
function objectFolderAbove(path: string, view: PrivateView): string | undefined {
  const roots = new Set(view.overlays.keys());
  return parentsOf(path).find(
    (folder) => isCovered(folder, roots) && view.has(join(folder, 'objects')) && view.has(join(folder, 'HEAD')),
  );
}

/** Lists the commits that are reachable after the git command and were not before it. */
async function addedCommits(gitFolder: string, changedPaths: string[], judging: Judging): Promise<string[]> {
  const { queryBefore, queryAfter } = judging;
  const git = [...GIT, `--git-dir=${gitFolder}`];
  const isNew = !existsSync(join(gitFolder, 'HEAD'));
  // Git prefers a pack to older loose objects, so a pack with a forged object would rewrite the history.
  const packs = isNew ? [] : changedPaths.filter((path) => path.endsWith('.idx'));
  const packsAreSound = packs.length === 0 || (await queryAfter([...git, 'verify-pack', ...packs])) !== undefined;

  const oldTips = isNew ? '' : await queryBefore([...git, 'rev-list', '--all', '--reflog', '--no-walk']);
  const exclusions = itemsOf(oldTips, '\n').map((id) => `^${id}\n`);
  const added = await queryAfter([...git, 'rev-list', '--all', '--reflog', '--stdin'], { input: exclusions.join('') });
  if (!packsAreSound || oldTips === undefined || added === undefined) {
    throw new Refusal(`leave the repository in ${gitFolder} damaged`);
  }
  return itemsOf(added, '\n');
}

/** The key of the version that a protected file has now, if the user surely put it there. */
function usersVersionOf(path: string, { view, isUsersContent }: Judging): string | undefined {
  const workTree = repositoryTop(dirname(path));
  if (!workTree || isCovered(path, view.covered) || !isUsersContent(path)) return undefined;
  return versionKeys(workTree, path, contentAt(path))[0];
}
