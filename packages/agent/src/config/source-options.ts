import type { AgentDefinitionsOptions, CatalogOptions, PluginNames } from '@skillbelt/discovery';
import { namesOf } from '@skillbelt/discovery/internal';
import type { AiIgnorePolicy } from '@skillbelt/policy';
import { noIgnorePolicy } from '@skillbelt/policy/internal/aiignore';
import { matchesWildcards } from '@skillbelt/policy/internal/patterns';
import type { SkillsToolboxOptions, SkillsToolOptions } from './toolbox-options.ts';

/** Where the skills come from. The agent, the index builder and every command ask here, and so see the same ones. */
export function skillSourceOptions(options: SkillsToolOptions): CatalogOptions {
  return { ...options, aiIgnorePolicy: ignorePolicyOf(options) };
}

/** Where the agent definitions come from. They are read under the same rules as skills. */
export function agentSourceOptions(options: SkillsToolboxOptions): AgentDefinitionsOptions {
  const {
    workspace,
    userDirectory,
    agentDirectories: directories = [],
    strict,
    symlinks,
    ignoreDirs,
    onSuppressed,
  } = options;
  const aiIgnorePolicy = ignorePolicyOf(options);
  return { workspace, userDirectory, directories, strict, symlinks, ignoreDirs, aiIgnorePolicy, onSuppressed };
}

/** The pattern that switches a skill off by any of its names, if one does. */
export function disablingPattern({ disabledSkills = [] }: SkillsToolOptions, skill: PluginNames): string | undefined {
  return disabledSkills.find((pattern) => namesOf(skill).some((name) => matchesWildcards(pattern, name)));
}

/** The rules that discovery follows: none where the host has turned them off, and by default the workspace's. */
export function ignorePolicyOf({
  aiIgnore,
  aiIgnorePolicy,
  workspace = '.',
}: SkillsToolOptions): AiIgnorePolicy | undefined {
  return aiIgnore === false ? noIgnorePolicy({ workspace }) : aiIgnorePolicy;
}
