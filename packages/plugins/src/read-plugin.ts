import type { AgentPlugin } from './agent-plugin.ts';
import type { Bundle } from './bundle/bundle.ts';
import { readManifest } from './manifest/read-manifest.ts';
import { reportStrayPart } from './manifest/report-stray-part.ts';
import { readMcpConfig } from './mcp/read-mcp-config.ts';
import { readAgents } from './parts/read-agents.ts';
import { readCommands } from './parts/read-commands.ts';
import { readHooks } from './parts/read-hooks.ts';
import { readSkills, type SkillReader } from './parts/read-skills.ts';
import { readRules } from './rules/read-rules.ts';

/** The one reader of a plugin. Returns undefined if the manifest is refused. Any other broken part is only left out. */
export function readPlugin(bundle: Bundle, skillReader: SkillReader): AgentPlugin | undefined {
  const head = readManifest(bundle);
  if (!head) return undefined;
  for (const part of ['rules', 'mcpServers', 'hooks'] as const) reportStrayPart(bundle, head, part);
  const skillParts = readSkills(bundle, head, skillReader);
  return {
    ...head,
    ...skillParts,
    rules: readRules(bundle, head),
    agents: readAgents(bundle, head),
    ...readCommands(bundle, head, skillParts.skills),
    mcpConfig: readMcpConfig(bundle, head),
    hooks: readHooks(bundle, head),
    diagnostics: bundle.diagnostics,
  };
}
