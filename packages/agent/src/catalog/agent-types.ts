import type { PluginNames } from '@skillbelt/discovery';
import { preferShortNames, qualify } from '@skillbelt/discovery/internal';
import type { AgentPlugin } from '@skillbelt/plugins';
import type { AgentDefinition } from '@skillbelt/skill-format';

/** An agent definition that a subagent can be started with. */
export type AgentType = AgentDefinition & PluginNames;

/** The host's own definitions, then those of its plugins, which are named as their skills are. */
export function agentTypes(own: readonly AgentDefinition[], plugins: readonly AgentPlugin[]): AgentType[] {
  const all = [...own, ...plugins.flatMap(({ name, agents }) => agents.map((agent) => qualify(agent, name)))];
  const types = all.filter((agent) => all.find(({ name }) => name === agent.name) === agent);
  preferShortNames(types);
  return types;
}

/** The type called `name`. A skill of `plugin` means that plugin's own type before any other. */
export function findAgentType(types: readonly AgentType[], name: unknown, plugin?: string): AgentType | undefined {
  const own = plugin === undefined ? undefined : types.find((type) => type.qualifiedName === `${plugin}:${name}`);
  return own ?? types.find((type) => type.name === name || (name !== undefined && type.qualifiedName === name));
}
