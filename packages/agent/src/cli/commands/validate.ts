import { validateSkillCatalog, validateSkillDirectory } from '@skillbelt/discovery';
import type { Command } from 'commander';
import { catalogOptions } from '../catalog-options.ts';
import { type CatalogFlags, typedPath, withCatalogFlags } from '../flags.ts';
import { printDiagnostics, tally } from '../print-diagnostics.ts';
import { counted, print, printJson } from '../terminal.ts';

export function define(command: Command): void {
  withCatalogFlags(command)
    .argument('[path]', 'a SKILL.md, a skill or a folder of skills (default: the catalog)', typedPath)
    .action(validate);
}

function validate(path: string | undefined, flags: CatalogFlags): void {
  const options = catalogOptions(flags);
  const { valid, skills, diagnostics } = path ? validateSkillDirectory(path, options) : validateSkillCatalog(options);
  if (!valid) process.exitCode = 1;
  if (flags.json) {
    printJson({ valid, skills: skills.map(({ name, path }) => ({ name, path })), diagnostics });
    return;
  }
  printDiagnostics(diagnostics.filter(({ severity }) => severity !== 'info'));
  print(`${counted(skills.length, 'skill')} loaded, ${tally(diagnostics)}`, valid ? 'green' : 'red');
}
