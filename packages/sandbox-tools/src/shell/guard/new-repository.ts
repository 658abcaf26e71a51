// A repository that a command has made, by a program other than `git`, was not judged by a transaction. It may stay, but
// nothing in it may make the user's own git run a program.
import { basename, join, relative } from 'node:path';
import { lstatIfExists } from '@skillbelt/policy/internal/paths';
import { harmlessPart } from '../git-rules/config-rules.ts';
import { judgeGitFile } from '../git-rules/git-folder-rules.ts';
import { PROVENANCE, provenanceText } from '../git-rules/provenance.ts';
import { type Content, contentAt, filesBelow, putContent } from './content.ts';
import { makeAccessible, removeIfNoFiles } from './folders.ts';
import type { Undo } from './undo.ts';

/** What the check of a new repository needs. */
interface Context {
  roots: readonly string[];
  undo: Undo;
  /** Lists a repository's commits. It returns `undefined` if git cannot be asked. */
  commitsIn(gitFolder: string): Promise<string[] | undefined> | undefined;
}

/** Removes a new git folder's hooks and unsafe settings, and records that its commits are not the user's own. */
export async function secureNewRepository(folder: string, { roots, undo, commitsIn }: Context): Promise<void> {
  makeAccessible(folder);
  if (!lstatIfExists(join(folder, 'HEAD'))) {
    // This is no repository yet, but a later `git init` would keep the hooks that wait in it.
    for (const path of filesBelow(folder)) await undo.restore(path, undefined);
    return removeIfNoFiles(folder, roots);
  }

  const provenance = join(folder, PROVENANCE);
  for (const path of filesBelow(folder).filter((each) => each !== provenance)) {
    const verdict = await judgeGitFile({
      path,
      name: relative(folder, path),
      isNewRepository: true,
      roots,
      before: () => undefined,
      after: () => contentAt(path),
    });
    if (typeof verdict === 'object') await undo.restore(path, await safeVersionOf(path, roots));
  }

  // A bare repository cannot check protected files out, and may be a test fixture that should not gain a file.
  if (basename(folder) !== '.git') return;
  const text = provenanceText({ commandCommits: (await commitsIn(folder)) ?? ['*'], ownContent: [] });
  await putContent(provenance, { kind: 'file', bytes: Buffer.from(text) });
}

/** A configuration file keeps its harmless settings. Any other refused file is removed. */
async function safeVersionOf(path: string, roots: readonly string[]): Promise<Content | undefined> {
  const content = contentAt(path);
  if (basename(path) !== 'config' || content?.kind !== 'file') return undefined;
  return { kind: 'file', bytes: Buffer.from(await harmlessPart(path, String(content.bytes), roots)) };
}
