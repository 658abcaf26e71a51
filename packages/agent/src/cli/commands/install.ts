import { existsSync } from 'node:fs';
import { installSkillBundle } from '@skillbelt/discovery';
import type { Command } from 'commander';
import { repeated, typedPath } from '../flags.ts';
import { printDiagnostics, shortPath } from '../print-diagnostics.ts';
import { printLeftOut } from '../print-left-out.ts';
import { type RootFlags, withRootFlags } from '../root-flags.ts';
import { counted, print, printJson } from '../terminal.ts';

interface InstallFlags extends RootFlags {
  replace?: boolean;
  from?: string[];
  strict?: boolean;
}

export function define(command: Command): void {
  withRootFlags(command, 'user')
    .argument('<folder-or-name>')
    .option('--replace', 'replace a skill of the same name')
    .option('--from <dir>', 'look for a name in this folder (repeatable)', repeated(typedPath))
    .option('--strict', 'enforce the Agent Skills specification')
    .action(install);
}

async function install(source: string, flags: InstallFlags): Promise<void> {
  // With -C, a folder that is here is still meant from here.
  const isHere = flags.workspace !== '.' && existsSync(source);
  const skill = await installSkillBundle(isHere ? typedPath(source) : source, {
    ...flags,
    replaceExisting: flags.replace,
    compatibilityRoots: flags.from,
  });
  if (flags.json) return printJson(skill);
  printDiagnostics(skill.diagnostics);
  const verb = skill.replaced ? 'Replaced' : 'Installed';
  print(
    `${verb} ${skill.name} in ${shortPath(skill.directory)}: ${counted(skill.files.length, 'file')} from ${shortPath(skill.source)}.`,
    'green',
  );
  printLeftOut(skill.leftOut);
  if (skill.backup) print(`The skill that was there is kept in ${shortPath(skill.backup)}.`, 'yellow');
}
