import type { Command } from 'commander';
import { type CommonFlags, typedPath, withCommonFlags } from './flags.ts';

/** The flags of a command that works in one folder of installed skills. */
export interface RootFlags extends CommonFlags {
  scope?: 'user' | 'workspace';
  targetRoot?: string;
}

export function withRootFlags(command: Command, usual: string): Command {
  const scope = command
    .createOption('--scope <scope>', `whose .agents/skills (default: ${usual})`)
    .choices(['user', 'workspace']);
  return withCommonFlags(command)
    .addOption(scope.conflicts('targetRoot'))
    .option('--target-root <dir>', 'another folder of skills', typedPath);
}
