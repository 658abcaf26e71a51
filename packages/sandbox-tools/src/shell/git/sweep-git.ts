import type { SweepGit } from '../guard/sweep.ts';
import { GIT, itemsOf, type Query, queryIn } from '../reach/confined-git.ts';
import type { Confinement } from '../reach/confinement.ts';
import { findReach } from '../reach/reach.ts';
import { inIndex, usersOwn } from './users-own.ts';

/** Answers a sweep's questions by running git in a sandbox. Only the repositories at `trustedWorkTrees` are believed. */
export function sweepGit(confinement: Confinement, trustedWorkTrees: readonly string[]): SweepGit {
  // The masks from the command's start may be out of date by now.
  const freshQuery = async (): Promise<Query> =>
    queryIn(confinement.run, (await findReach(confinement, undefined)).request);
  return {
    async usersOwn(contents) {
      const query = await freshQuery();
      const own = [...(await usersOwn(contents, trustedWorkTrees, query))];
      // After a real checkout the index agrees with the work tree: it holds a file exactly if that file exists.
      const tracked = await inIndex(own, query);
      return new Set(own.filter((path) => tracked.has(path) === (contents.get(path) !== undefined)));
    },
    async commitsIn(gitFolder) {
      const query = await freshQuery();
      const listed = await query([...GIT, `--git-dir=${gitFolder}`, 'rev-list', '--all', '--reflog']);
      return listed === undefined ? undefined : itemsOf(listed, '\n');
    },
  };
}
