import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { loadCatalog, type SkillCatalog } from '@skillbelt/discovery';
import { findVendorSkillFolders } from '@skillbelt/discovery/internal';
import { SkillbeltError } from '@skillbelt/policy';
import { realPathIfPossible } from '@skillbelt/policy/internal/paths';
import { catalogOptions, configuredOptions } from './catalog-options.ts';
import type { CatalogFlags } from './flags.ts';
import { place, shortPath } from './print-diagnostics.ts';
import { note } from './terminal.ts';

const MAX_ERRORS_SHOWN = 5;

/** Says on stderr what the user may expect to be loaded and is not: refused skills, and other tools' folders. */
export function noteWhatIsMissing(
  { diagnostics, sources, skills = [] }: Pick<SkillCatalog, 'diagnostics' | 'sources'> & Partial<SkillCatalog>,
  flags: CatalogFlags,
): void {
  // A source that the user named and that is not there is a mistake in the command, not in a skill.
  const typo = sources.find(
    ({ origin, status }) => status === 'missing' && origin !== 'workspace' && origin !== 'user',
  );
  if (typo) throw new SkillbeltError('source-missing', `Cannot find ${typo.package ?? typo.path}.`);
  const ofPlugins = flags.configured.options.plugins?.flatMap((plugin) => plugin.diagnostics) ?? [];
  // A plugin and the catalog both report a skill of that plugin which does not load.
  const all = new Map([...diagnostics, ...ofPlugins].map((each) => [`${each.path} ${each.message}`, each]));
  const errors = [...all.values()].filter(({ severity }) => severity === 'error');
  for (const error of errors.slice(0, MAX_ERRORS_SHOWN)) note(`Left out: ${place(error)} ${error.message}`, 'yellow');
  if (errors.length > MAX_ERRORS_SHOWN) note('There are more errors. See them all with: skillbelt validate', 'yellow');
  if (configuredOptions(flags).sourceMode === 'replace') return;
  const loaded = new Set(sources.map(({ realPath }) => realPath));
  for (const folder of findVendorSkillFolders({ workspace: flags.workspace })) {
    if (loaded.has(realPathIfPossible(folder)) || holdsNothingNew(folder, skills)) continue;
    note(`Not loaded: ${shortPath(folder)}. Add --skills-dir ${shortPath(folder)}, or see: skillbelt migrate`);
  }
}

/** A migration leaves the other tool's folder in place, so a folder whose skills have all been copied is not reported. */
function holdsNothingNew(folder: string, skills: SkillCatalog['skills']): boolean {
  const known = new Set(skills.flatMap(({ name, directory = '' }) => [name, basename(directory)]));
  try {
    return readdirSync(folder).every((name) => known.has(name));
  } catch {
    // What cannot be listed may hold anything.
    return false;
  }
}

/** The catalog that the flags describe. */
export function readCatalog(flags: CatalogFlags): SkillCatalog {
  const catalog = loadCatalog(catalogOptions(flags));
  noteWhatIsMissing(catalog, flags);
  return catalog;
}
