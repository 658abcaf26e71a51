import { join } from 'node:path';
import { redactTokens } from '@skillbelt/policy/internal/aiignore';
import { readBounded } from '@skillbelt/policy/internal/limits';
import { lstatIfExists, realPathIfPossible } from '@skillbelt/policy/internal/paths';
import { gitFoldersOf } from '../../jail/git-paths.ts';
import type { Jail } from '../../jail/jail.ts';
import { isCovered } from '../path-sets.ts';
import type { Survey } from './survey.ts';

const MAX_TOKEN_FILE_BYTES = 1024 * 1024;

/** Finds the readable files that hold a token, such as `.npmrc`, and returns the text of each without its tokens. */
export function redactedFiles(
  jail: Jail,
  survey: Survey,
  workTrees: string[],
  readable: string[],
): Map<string, string> {
  const gitConfigs = [...survey.gitFolders, ...workTrees.flatMap(gitFoldersOf)]
    .flatMap((folder) => [join(folder, 'config'), join(folder, 'config.worktree')])
    .filter((path) => lstatIfExists(path) && jail.hidesTokens(path));
  const roots = new Set(readable);
  const redacted = new Map<string, string>();
  for (const path of new Set([...survey.tokenFiles, ...gitConfigs].map(realPathIfPossible))) {
    if (!isCovered(path, roots) || !lstatIfExists(path)?.isFile()) continue;
    const text = String(readBounded(path, MAX_TOKEN_FILE_BYTES).bytes);
    const shown = redactTokens(text);
    if (shown !== text) redacted.set(path, shown);
  }
  return redacted;
}
