import { type InstallState, verifyInstalledSkills } from '@skillbelt/discovery';
import type { Command } from 'commander';
import { shortPath } from '../print-diagnostics.ts';
import { type RootFlags, withRootFlags } from '../root-flags.ts';
import { counted, print, printJson } from '../terminal.ts';

export function define(command: Command): void {
  withRootFlags(command, 'both').argument('[names...]').action(verify);
}

async function verify(names: string[], flags: RootFlags): Promise<void> {
  const result = await verifyInstalledSkills({ ...flags, names: names.length > 0 ? names : undefined });
  if (!result.valid) process.exitCode = 1;
  if (flags.json) return printJson(result);
  for (const skill of result.skills) {
    if (skill.status !== 'unrecorded' || names.length > 0) printState(skill);
  }
  const count = (status: InstallState['status']): number =>
    result.skills.filter((skill) => skill.status === status).length;
  const altered = count('changed') + count('unverifiable');
  const missing = count('missing') > 0 ? `${count('missing')} missing (run: skillbelt install), ` : '';
  print(
    `${counted(count('unchanged'), 'skill')} unchanged, ${altered} changed or unverifiable, ${missing}${count('unrecorded')} not installed by Skillbelt.`,
  );
}

function printState({ directory, status, changes, problem }: InstallState): void {
  print(`${shortPath(directory)}: ${status}`, status === 'unchanged' ? 'green' : 'red');
  for (const { path, change } of changes) print(`  ${change}: ${path}`);
  if (problem) print(`  ${problem.message}`);
}
