import type { Undone } from './guard/sweep.ts';
import type { ProcessEnd } from './process/run-process.ts';
import type { GitLeak } from './reach/git-leaks.ts';
import type { HiddenPath } from './sandbox.ts';

/** How a command ended, and what was kept from it. */
export interface CommandOutcome extends ProcessEnd {
  ignored: HiddenPath[];
  gitLeaks: GitLeak[];
  /** Why some of its git calls changed nothing. */
  gitRefusals: string[];
  undone: Undone[];
}
