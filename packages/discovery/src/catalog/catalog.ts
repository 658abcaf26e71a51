import type { Diagnostic, Skill, SkillDefinition, SkillHeader } from '@skillbelt/skill-format';
import type { SkillSource, SourceOptions } from '../scan/source.ts';
import type { PluginNames } from './plugin-names.ts';

/** What a catalog takes from a plugin. An `AgentPlugin` of `@skillbelt/plugins` has these fields. */
export interface PluginSkills {
  /** The plugin's name, which is the prefix in `plugin:name`. */
  name: string;
  /** The real path of the plugin's folder. */
  directory: string;
  /** The folders that hold its skills. No link in them may leave `pluginRoot`. */
  skillSources: { path: string; pluginRoot: string; recursive: boolean }[];
  /** Its commands, each as a skill that has a file but no folder. */
  commandSkills: (Skill & { path: string })[];
}

/**
 * Where a catalog's skills come from. If two have one name, the earlier source wins, in this order: `skills`, `files`,
 * `directories`, `packages`, the default folders.
 */
export interface CatalogOptions extends SourceOptions {
  /** Skills that are written in code. None by default. */
  skills?: readonly SkillDefinition[];
  /** Plugins whose skills and commands are added. They answer to `plugin:name`, and shadow nothing. None by default. */
  plugins?: readonly PluginSkills[];
  /** Leave out every skill that breaks the specification. False by default. */
  strict?: boolean;
  /** False leaves out `.agents/skills` of the workspace, and of its parents in the repository. */
  workspaceSkills?: boolean;
  /** False leaves out `~/.agents/skills`. */
  userSkills?: boolean;
}

/** A skill's metadata and where it came from. Its body and resources stay on disk. */
export interface CatalogSkill extends SkillHeader, PluginNames {
  /** The real path of its `SKILL.md`, or of a command's file. Absent for a skill in memory. */
  path?: string;
  /** The real path of its folder. Absent for a command and for a skill in memory. */
  directory?: string;
  /** Only a command and a skill in memory carry their body. */
  body?: string;
  /** The source in which the skill was found. */
  source: SkillSource;
}

/** The skills of all sources at one moment. */
export interface SkillCatalog {
  /** Absolute. */
  workspace: string;
  /** In the order of their sources, then of their paths. */
  skills: CatalogSkill[];
  /** Every source that was considered, in order of precedence. */
  sources: SkillSource[];
  /** The problems that loading found, including the reason for each skill that was left out. */
  diagnostics: Diagnostic[];
  /** The skills that lost their name to an earlier one. */
  shadowed: CatalogSkill[];
  /** A few real folders that together hold the folder of every skill. */
  roots: string[];
  /** The skill that is listed under `name`, or whose `qualifiedName` it is. */
  get(name: string): CatalogSkill | undefined;
  /** Like `get`, but throws `skill-not-found` with the nearest names, or `skill-ambiguous` if several plugins have it. */
  require(name: string): CatalogSkill;
  /** Reads the sources again, into a new catalog. */
  refresh(): SkillCatalog;
}
