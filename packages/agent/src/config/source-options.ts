import type { AgentDefinitionsOptions, CatalogOptions } from '@skillbelt/discovery';
import type { AiIgnorePolicy } from '@skillbelt/policy';
import { noIgnorePolicy } from '@skillbelt/policy/internal/aiignore';
import { matchesWildcards } from '@skillbelt/policy/internal/patterns';
import type { SkillsToolboxOptions, SkillsToolOptions } from './toolbox-options.ts';

/** Where the skills come from. The agent, the index builder and every command ask here, and so see the same ones. */
export function skillSourceOptions(options: SkillsToolOptions): CatalogOptions {
  const { directories = [], plugins = [] } = options;
  return {
    ...options,
    aiIgnorePolicy: ignorePolicyOf(options),
    directories: [directories, ...plugins.map((plugin) => plugin.skillSources)].flat(),
  };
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

/** The pattern that switches a skill off, if one does. */
export function disablingPattern({ disabledSkills = [] }: SkillsToolOptions, name: string): string | undefined {
  return disabledSkills.find((pattern) => matchesWildcards(pattern, name));
}

/** The rules that discovery follows: none where the host has turned them off, and by default the workspace's. */
export function ignorePolicyOf({
  aiIgnore,
  aiIgnorePolicy,
  workspace = '.',
}: SkillsToolOptions): AiIgnorePolicy | undefined {
  return aiIgnore === false ? noIgnorePolicy({ workspace }) : aiIgnorePolicy;
}
