import type { Command } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import { checkModel, checkRipgrep, checkShell } from '../doctor/check-machine.ts';
import { checkSkill } from '../doctor/check-skills.ts';
import { type ToolFlags, withToolFlags } from '../flags.ts';
import { readCatalog } from '../read-catalog.ts';
import { oneLine, print, printJson } from '../terminal.ts';
import { toolboxOptions } from '../toolbox-options.ts';

const COLOURS = { ok: 'green', note: 'yellow', problem: 'red' } as const;

export function define(command: Command): void {
  withToolFlags(command).action(doctor);
}

async function doctor(flags: ToolFlags): Promise<void> {
  const { shell } = toolboxOptions({ ...flags, shell: true });
  const options = typeof shell === 'object' ? shell : {};
  const { skills, workspace } = readCatalog(flags);
  const machine = `skillbelt ${manifest.version}, Node ${process.versions.node}, ${process.platform} ${process.arch}`;
  const checks = await checkShell(options);
  const starts = checks[0]?.status !== 'problem';
  checks.push(await checkRipgrep(workspace), await checkModel());
  for (const skill of starts ? skills : []) checks.push(...(await checkSkill(skill, { ...options, workspace })));

  if (!starts) process.exitCode = 1;
  if (flags.json) return printJson({ machine, sandboxStarts: starts, checks });
  print(machine, 'bold');
  for (const { name, status, detail, fix } of checks) {
    print(`${status.padEnd(8)}${oneLine(name)}: ${oneLine(detail)}`, COLOURS[status]);
    if (fix) print(`        fix: ${fix}`);
  }
}
