import type { Undone } from './guard/undo.ts';
import type { ProcessEnd } from './process/run-process.ts';
import type { GitLeak } from './reach/git-leaks.ts';
import type { HiddenPath } from './sandbox.ts';

/** How a command ended, and what was kept from it. */
export interface CommandOutcome extends ProcessEnd {
  /** The paths that were masked. */
  ignored: HiddenPath[];
  /** The repositories whose objects were hidden. */
  gitLeaks: GitLeak[];
  /** Why some of its git calls changed nothing. */
  gitRefusals: string[];
  /** Its changes to protected paths, which were undone. */
  undone: Undone[];
}
