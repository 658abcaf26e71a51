import type { Diagnostic } from '@skillbelt/skill-format';
import { hasNoErrors } from '../../scan/findings.ts';
import { entryPointMissing } from '../../scan/skill-file.ts';
import type { SkillSource } from '../../scan/source.ts';
import type { CatalogOptions, CatalogSkill } from '../catalog.ts';
import { scanSources } from '../load-catalog.ts';
import type { SkillInspector } from '../skill-loader.ts';
import { checkResources } from './check-resources.ts';

/** What was loaded, and what is wrong besides. */
export interface SkillValidation {
  /** Whether there is no error among the diagnostics. */
  valid: boolean;
  /** The skills that load. */
  skills: CatalogSkill[];
  /** Every source that was considered, in order of precedence. */
  sources: SkillSource[];
  /** Every finding about the skills and their sources. */
  diagnostics: Diagnostic[];
}

/** Loads a catalog, and also reports folders without a `SKILL.md` and resources that are missing or out of reach. */
export function validateSkillCatalog(options: CatalogOptions = {}): SkillValidation {
  return validateSkills(undefined, options);
}

/** Validates one `SKILL.md`, one skill's folder or a folder of skills. It is an error to find no skill there. */
export function validateSkillDirectory(
  path: string,
  options: Omit<CatalogOptions, 'directories' | 'files' | 'packages' | 'skills' | 'plugins' | 'sourceMode'> = {},
): SkillValidation {
  return validateSkills(path, options);
}

/** Validates `path` or, without one, the catalog. `inspect` sees each skill's file while it is in memory. */
export function validateSkills(
  path: string | undefined,
  options: CatalogOptions,
  inspect?: SkillInspector,
): SkillValidation {
  if (path === undefined) return validate(options, inspect).validation;
  const only = {
    ...options,
    directories: [],
    files: [],
    packages: [],
    skills: [],
    plugins: [],
    sourceMode: 'replace',
  } as const;
  const one = validate({ ...only, files: [path] }, inspect).validation;
  if (!one.diagnostics.some(({ code }) => code === 'entry-point-missing')) return one;
  const many = validate({ ...only, directories: [path] }, inspect);
  return many.isEmpty ? one : many.validation;
}

/** `isEmpty` is true when the search met neither a skill's file nor an error. */
function validate(
  options: CatalogOptions,
  inspect?: SkillInspector,
): { validation: SkillValidation; isEmpty: boolean } {
  const resourceFindings: Diagnostic[] = [];
  const { skills, sources, scope, loader } = scanSources(options, (skill, bytes, rules) => {
    checkResources(skill, bytes, rules, resourceFindings);
    inspect?.(skill, bytes, rules);
  });
  const diagnostics = [
    ...scope.diagnostics,
    ...loader.emptyFolders.map((folder) => entryPointMissing(folder, options.strict ? 'error' : 'warning')),
    ...resourceFindings,
  ];
  return {
    validation: { valid: hasNoErrors(diagnostics), skills, sources, diagnostics },
    isEmpty: loader.seen.size === 0 && hasNoErrors(scope.diagnostics),
  };
}
