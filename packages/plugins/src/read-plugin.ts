import type { AgentPlugin } from './agent-plugin.ts';
import type { Bundle } from './bundle/bundle.ts';
import { readManifest } from './manifest/read-manifest.ts';
import { reportStrayPart } from './manifest/report-stray-part.ts';
import { readMcpConfig } from './mcp/read-mcp-config.ts';
import { readAgents } from './parts/read-agents.ts';
import { readHooks } from './parts/read-hooks.ts';
import { readMarkdownPart } from './parts/read-markdown-part.ts';
import { readSkills, type SkillReader } from './parts/read-skills.ts';
import { readRules } from './rules/read-rules.ts';

/** The one reader of a plugin. It gives undefined when the manifest is refused; any other part fails alone. */
export function readPlugin(bundle: Bundle, skillReader: SkillReader): AgentPlugin | undefined {
  const head = readManifest(bundle);
  if (!head) return undefined;
  for (const part of ['rules', 'mcpServers', 'hooks'] as const) reportStrayPart(bundle, head, part);
  return {
    ...head,
    ...readSkills(bundle, head, skillReader),
    rules: readRules(bundle, head),
    agents: readAgents(bundle, head),
    commands: readMarkdownPart(bundle, head, 'commands'),
    mcpConfig: readMcpConfig(bundle, head),
    hooks: readHooks(bundle, head),
    diagnostics: bundle.diagnostics,
  };
}
