import { existsSync, readFileSync } from 'node:fs';
import { dirname, relative } from 'node:path';
import { restoreTokens } from '@skillbelt/policy/internal/aiignore';
import { lstatIfExists } from '@skillbelt/policy/internal/paths';
import { judgeGitFile, OBJECT } from '../git-rules/git-folder-rules.ts';
import { type Content, contentAt } from '../guard/content.ts';
import { isCovered } from '../path-sets.ts';
import type { Change } from './changes.ts';
import type { AllowedChange, Judging } from './judging.ts';
import { Refusal } from './refusal.ts';

/** Judges one change inside a git folder. It returns the change to write, or `undefined` for one that can be left out. */
export async function judgeInGitFolder(
  change: Change & { gitFolder: string },
  { view, reach }: Judging,
): Promise<AllowedChange | undefined> {
  const { path, action, gitFolder } = change;
  const name = relative(gitFolder, path);
  if (action === 'make-folder') return change;
  if (action === 'remove-folder') {
    if (['', 'refs', 'objects'].includes(name)) throw new Refusal(`destroy the repository in ${gitFolder}`);
    return /(?:^|\/)objects\//.test(name) ? undefined : change;
  }
  if (OBJECT.test(name)) {
    const isNewObject = action === 'put' && !lstatIfExists(path) && lstatIfExists(view.after(path))?.isFile();
    return isNewObject ? change : undefined;
  }
  if (action === 'remove' && /^worktrees\/[^/]+\/gitdir$/.test(name)) requireWorktreeGone(path, reach.guardedRoots);

  const after = (): Content | undefined => (action === 'put' ? contentAt(view.after(path)) : undefined);
  const verdict = await judgeGitFile({
    path,
    name,
    isNewRepository: !existsSync(gitFolder),
    roots: reach.guardedRoots,
    before: () => contentAt(view.before(path)),
    after,
  });
  if (typeof verdict === 'object') throw new Refusal(verdict.refusal);
  if (verdict === 'skip') return undefined;
  if (!isCovered(path, view.covered)) return change;
  if (!reach.redacted.has(path)) throw new Refusal(`change ${path}, which is hidden`);
  // Git edited a copy without tokens, so they are put back.
  return { ...change, text: restoreTokens(readFileSync(path, 'utf8'), String(after()?.bytes ?? '')) };
}

/** The sandbox does not show worktrees outside the roots, so `git worktree prune` takes them all for deleted. */
function requireWorktreeGone(gitdirFile: string, roots: readonly string[]): void {
  const dotGit = readFileSync(gitdirFile, 'utf8').trim();
  if (existsSync(dotGit) && !isCovered(dotGit, new Set(roots))) {
    throw new Refusal(`disconnect the worktree ${dirname(dotGit)}`);
  }
}
