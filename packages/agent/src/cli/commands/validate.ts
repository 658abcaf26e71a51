import { validateSkillCatalog, validateSkillDirectory } from '@skillbelt/discovery';
import { catalogOptions } from '../catalog-options.ts';
import type { CatalogFlags } from '../flags.ts';
import { printDiagnostics, tally } from '../print-diagnostics.ts';
import { counted, print, printJson } from '../terminal.ts';

export function validate(path: string | undefined, flags: CatalogFlags): void {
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
