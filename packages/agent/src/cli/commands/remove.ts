import { removeInstalledSkill } from '@skillbelt/discovery';
import type { RootFlags } from '../install-commands.ts';
import { shortPath } from '../print-diagnostics.ts';
import { print, printJson } from '../terminal.ts';

/** `skillbelt remove`. */
export async function remove(name: string, flags: RootFlags & { force?: boolean }): Promise<void> {
  const skill = await removeInstalledSkill(name, flags);
  if (flags.json) printJson(skill);
  else print(`Removed ${shortPath(skill.directory)}.`, 'green');
}
