import type { Query } from '../reach/confined-git.ts';
import type { Reach } from '../reach/reach.ts';
import type { Change } from './changes.ts';
import type { PrivateView } from './private-view.ts';

/** A change that may be written back. */
export interface AllowedChange extends Change {
  /** The git folder that it lies in, if any. */
  gitFolder?: string | undefined;
  /** What to write in place of the command's own version. */
  text?: string;
}

/** All that is needed to judge the changes of one git command. */
export interface Judging {
  view: PrivateView;
  reach: Reach;
  /** The repositories that existed before the shell command started. The command may have forged any other. */
  trustedWorkTrees: readonly string[];
  /** Whether a protected file's present content is surely the user's, and was not planted by a running command. */
  isUsersContent(path: string): boolean;
  /** Whether this git command removes a file only because a commit lacks it. `rm`, `mv` and `clean` need no such reason. */
  followsCommits: boolean;
  /** Runs a program that sees the roots as they are on disk. */
  queryBefore: Query;
  /** Runs a program that sees the roots as the git command left its view of them. */
  queryAfter: Query;
}
