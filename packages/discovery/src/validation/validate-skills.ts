import type { Diagnostic } from '@skillbelt/skill-format';
import type { CatalogOptions, CatalogSkill } from '../catalog/catalog.ts';
import { scanCatalog } from '../catalog/load-catalog.ts';
import { entryPointMissing } from '../catalog/skill-file.ts';
import { hasNoErrors } from '../findings.ts';
import type { SkillSource } from '../sources/source.ts';
import { checkResources } from './check-resources.ts';

/** What loading gave, and what is wrong besides. */
export interface SkillValidation {
  /** Whether there is no error among the diagnostics. */
  valid: boolean;
  /** The skills that load. */
  skills: CatalogSkill[];
  sources: SkillSource[];
  diagnostics: Diagnostic[];
}

/** Loads a catalog, and also reports folders without a `SKILL.md` and resources that are missing or out of reach. */
export function validateSkillCatalog(options: CatalogOptions = {}): SkillValidation {
  return validate(scanCatalog(options), options);
}

/** Validates one `SKILL.md`, one skill's folder or a folder of skills. It is an error to find no skill there. */
export function validateSkillDirectory(
  path: string,
  options: Omit<CatalogOptions, 'directories' | 'files' | 'packages' | 'skills' | 'sourceMode'> = {},
): SkillValidation {
  const only = { ...options, directories: [], files: [], packages: [], skills: [], sourceMode: 'replace' } as const;
  const one = scanCatalog({ ...only, files: [path] });
  if (!one.catalog.diagnostics.some(({ code }) => code === 'entry-point-missing')) return validate(one, options);
  const many = scanCatalog({ ...only, directories: [path] });
  const isEmpty = many.loader.seen.size === 0 && hasNoErrors(many.catalog.diagnostics);
  return validate(isEmpty ? one : many, options);
}

function validate({ catalog, loader }: ReturnType<typeof scanCatalog>, { strict }: CatalogOptions): SkillValidation {
  const { skills, sources, shadowed } = catalog;
  const diagnostics = [
    ...catalog.diagnostics,
    ...loader.emptyFolders.map((folder) => entryPointMissing(folder, strict ? 'error' : 'warning')),
    ...[...skills, ...shadowed].flatMap(checkResources),
  ];
  return { valid: hasNoErrors(diagnostics), skills, sources, diagnostics };
}
