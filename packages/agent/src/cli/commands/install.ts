import { existsSync } from 'node:fs';
import { installSkillBundle, type LeftOutEntry } from '@skillbelt/discovery';
import { typedPath } from '../flags.ts';
import type { RootFlags } from '../install-commands.ts';
import { printDiagnostics, shortPath } from '../print-diagnostics.ts';
import { counted, print, printJson } from '../terminal.ts';

interface InstallFlags extends RootFlags {
  replace?: boolean;
  from?: string[];
  strict?: boolean;
}

/** `skillbelt install`. */
export async function install(source: string, flags: InstallFlags): Promise<void> {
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

/** Names each entry of a skill that is not copied, and why. */
export function printLeftOut(entries: readonly LeftOutEntry[]): void {
  for (const { path, reason } of entries) print(`  left out: ${path} (${reason})`, 'yellow');
}
