import type { Diagnostic, SkillDefinition, SkillHeader } from '@skillbelt/skill-format';
import type { SkillSource, SourceOptions } from '../scan/source.ts';

/** Where a catalog's skills come from. The first of a name wins: `skills`, `files`, `directories`, `packages`, defaults. */
export interface CatalogOptions extends SourceOptions {
  /** Skills that are written in code. */
  skills?: readonly SkillDefinition[];
  /** Leave out every skill that breaks the specification. */
  strict?: boolean;
  /** False leaves out `.agents/skills` of the workspace, and of its parents in the repository. */
  workspaceSkills?: boolean;
  /** False leaves out `~/.agents/skills`. */
  userSkills?: boolean;
}

/** A skill's metadata and where it came from. Its body and resources stay on disk. */
export interface CatalogSkill extends SkillHeader {
  /** The real path of its `SKILL.md`. Absent for a skill in memory. */
  path?: string;
  /** The real path of its folder. Absent for a skill in memory. */
  directory?: string;
  /** Only a skill in memory carries its body. */
  body?: string;
  source: SkillSource;
}

/** The skills of all sources at one moment. */
export interface SkillCatalog {
  /** Absolute. */
  workspace: string;
  /** In the order of their sources, then of their paths. */
  skills: CatalogSkill[];
  sources: SkillSource[];
  diagnostics: Diagnostic[];
  /** The skills that lost their name to an earlier one. */
  shadowed: CatalogSkill[];
  /** A few real folders that together hold the folder of every skill. */
  roots: string[];
  get(name: string): CatalogSkill | undefined;
  /** Throws `skill-not-found`, with the nearest names. */
  require(name: string): CatalogSkill;
  /** Reads the sources again, into a new catalog. */
  refresh(): SkillCatalog;
}
