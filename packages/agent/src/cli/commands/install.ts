import { existsSync } from 'node:fs';
import { installSkillBundle, restoreSkills } from '@skillbelt/discovery';
import { SkillbeltError } from '@skillbelt/policy';
import type { Command } from 'commander';
import { repeated, typedPath } from '../flags.ts';
import { printDiagnostics, shortPath } from '../print-diagnostics.ts';
import { printLeftOut } from '../print-left-out.ts';
import { reportProblems } from '../remote/print-review.ts';
import { fetchOptions } from '../remote/source-flags.ts';
import { type RootFlags, withRootFlags } from '../root-flags.ts';
import { counted, oneLine, print, printJson } from '../terminal.ts';

interface InstallFlags extends RootFlags {
  replace?: boolean;
  from?: string[];
  strict?: boolean;
}

export function define(command: Command): void {
  withRootFlags(command, 'user')
    .argument('[folder-or-name]', 'copy this one skill instead of restoring the lock file')
    .option('--replace', 'replace a skill of the same name')
    .option('--from <dir>', 'look for a name in this folder (repeatable)', repeated(typedPath))
    .option('--strict', 'enforce the Agent Skills specification')
    .action((source: string | undefined, flags: InstallFlags) =>
      source === undefined ? restore(flags) : install(source, flags),
    );
}

async function restore(flags: InstallFlags): Promise<void> {
  if (flags.scope === 'user' || flags.targetRoot || flags.replace || flags.from) {
    const message = 'With --scope user, --target-root, --replace or --from, give the folder or name of a skill.';
    throw new SkillbeltError('invalid-option', message);
  }
  const result = await restoreSkills(fetchOptions(flags));
  const { restored, unchanged, failed } = result;
  reportProblems(failed);
  if (flags.json) return printJson(result);
  for (const { name, backup } of restored) {
    print(oneLine(`Restored ${name}.`), 'green');
    if (backup) print(`  It had local edits, which are kept in ${shortPath(backup)}.`, 'yellow');
  }
  print(`${restored.length} restored, ${unchanged.length} already in place, ${failed.length} failed.`);
}

async function install(source: string, flags: InstallFlags): Promise<void> {
  // Even with -C, the name of a folder in the current directory means that folder.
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
