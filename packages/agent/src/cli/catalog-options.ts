import type { CatalogOptions } from '@skillbelt/discovery';
import type { CatalogFlags } from './flags.ts';

/** The library's options for the flags of a command that reads skills. */
export function catalogOptions(flags: CatalogFlags): CatalogOptions {
  return {
    workspace: flags.workspace,
    directories: flags.skillsDir,
    packages: flags.package,
    sourceMode: flags.defaultSkills ? 'merge' : 'replace',
    strict: flags.strict,
  };
}
