import { loadAgentDefinitions } from '@skillbelt/discovery';
import type { AgentDefinition } from '@skillbelt/skill-format';
import type { Bundle } from '../bundle/bundle.ts';
import { locatePart } from '../manifest/locate-part.ts';
import type { PluginHead } from '../manifest/read-manifest.ts';
import { expandPluginVariables } from '../variables.ts';

/** A plugin's agent definitions, with the plugin's variables expanded in their prompts. */
export function readAgents(bundle: Bundle, head: PluginHead): AgentDefinition[] {
  const paths = locatePart(bundle, head, 'agents');
  if (paths.length === 0) return [];
  const { agents, diagnostics } = loadAgentDefinitions(bundle.searchOptions(paths));
  bundle.adopt(diagnostics);
  return agents.map((agent) => ({ ...agent, prompt: expandPluginVariables(agent.prompt, head, bundle.options) }));
}
