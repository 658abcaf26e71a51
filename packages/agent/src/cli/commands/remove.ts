import { removeInstalledSkill } from '@skillbelt/discovery';
import type { Command } from 'commander';
import { shortPath } from '../print-diagnostics.ts';
import { type RootFlags, withRootFlags } from '../root-flags.ts';
import { print, printJson } from '../terminal.ts';

export function define(command: Command): void {
  withRootFlags(command, "the lock file's, else user")
    .argument('<name>')
    .option('--force', 'delete it even if it was edited, or not installed by Skillbelt')
    .option('--plugin', 'remove the plugin of that name, where a skill has the name too')
    .action(remove);
}

async function remove(name: string, flags: RootFlags & { force?: boolean; plugin?: boolean }): Promise<void> {
  const skill = await removeInstalledSkill(name, flags);
  if (flags.json) printJson(skill);
  else print(`Removed ${shortPath(skill.directory)}.`, 'green');
}
