import type { Jail } from '../../jail/jail.ts';
import type { AccessOptions } from '../../jail/options.ts';
import type { Scratch } from '../scratch/scratch.ts';
import type { ShellOptions } from '../shell-options.ts';
import type { RunConfined } from './confined-git.ts';
import type { ShellRoots } from './roots.ts';

/** What confines the commands of one conversation. It stays the same from one command to the next. */
export interface Confinement {
  jail: Jail;
  options: AccessOptions & ShellOptions;
  shellRoots: ShellRoots;
  scratch: Scratch;
  run: RunConfined;
}
