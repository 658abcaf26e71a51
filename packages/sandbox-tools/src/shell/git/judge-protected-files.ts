import { isInside, lstatIfExists, parentsOf, realPathIfPossible } from '@skillbelt/policy/internal/paths';
import { existingProtectedPaths } from '../guard/baseline.ts';
import { type Contents, contentAt } from '../guard/content.ts';
import { isCovered } from '../path-sets.ts';
import { GIT, type Query } from '../reach/confined-git.ts';
import { isProtectedByName } from '../reach/protected-entries.ts';
import type { Change } from './changes.ts';
import type { Judging } from './judging.ts';
import { Refusal } from './refusal.ts';
import { blobIds, byWorkTree, inIndex, usersOwn } from './users-own.ts';

/** Returns a test for the changes that touch a protected or hidden path. */
export function protectionTest({ view, reach }: Judging): (change: Change) => boolean {
  const { guardedRoots: roots, listedPaths, survey, scope } = reach;
  const linkTargets = survey.protected.map(realPathIfPossible).filter((path) => !roots.includes(path));
  const protectedPaths = new Set([
    ...listedPaths,
    ...linkTargets,
    ...existingProtectedPaths(survey, { roots, listedPaths }),
    ...view.covered,
    ...survey.hiddenLinks.map(({ path }) => path),
  ]);
  const parents = new Set(listedPaths.flatMap(parentsOf));
  return ({ path, action }) => {
    const isLink = action === 'put' && lstatIfExists(view.after(path))?.isSymbolicLink() === true;
    const root = roots.find((each) => isInside(each, path)) ?? '';
    // A link in place of a parent folder would redirect the protected paths below it.
    const redirects = isLink && parents.has(path);
    return redirects || isCovered(path, protectedPaths) || isProtectedByName(root, path, isLink, scope.home);
  };
}

/** Refuses the git command unless each of these protected files gets a state that it has in one of the user's commits. */
export async function requireUsersOwn(contents: Contents, judging: Judging): Promise<void> {
  const { trustedWorkTrees, followsCommits, queryBefore, queryAfter } = judging;
  const own = await usersOwn(contents, trustedWorkTrees, queryBefore);
  const removed = [...contents.keys()].filter((path) => !contents.get(path));
  // A checkout that removes a file also takes it out of the index.
  const removedAtWill = followsCommits ? await inIndex(removed, queryAfter) : new Set(removed);

  for (const [path, content] of contents) {
    if (content && !own.has(path)) {
      throw new Refusal(
        `give the protected file ${path} content that it has in none of the user's own commits. Ask the user to run this command or, for a clone, use a folder in /tmp`,
      );
    }
    if (!content && (!own.has(path) || removedAtWill.has(path))) {
      throw new Refusal(`remove the protected file ${path}. Leave that path out, or ask the user to run this command`);
    }
  }
  await requireCopiesInGit(removed, queryAfter);
}

/** Refuses to remove a file whose present content git does not hold as an object. */
async function requireCopiesInGit(removed: readonly string[], query: Query): Promise<void> {
  for (const [workTree, paths] of byWorkTree(removed)) {
    const ids = new Map(paths.map((path) => [path, blobIds(contentAt(path)?.bytes ?? Buffer.alloc(0))]));
    const input = `${[...ids.values()].flat().join('\n')}\n`;
    const found = (await query([...GIT, 'cat-file', '--batch-check'], { cwd: workTree, input })) ?? '';
    const lost = paths.find((path) => !ids.get(path)?.some((id) => found.includes(`${id} blob`)));
    if (lost) {
      throw new Refusal(
        `remove the protected file ${lost}, of which git has no copy. Ask the user to run this command`,
      );
    }
  }
}
