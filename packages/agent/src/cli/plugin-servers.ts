import { SkillbeltError } from '@skillbelt/policy';
import type { McpServerOfPlugin } from '../config/mcp-servers.ts';
import type { AgentFlags } from './flags.ts';
import { note, oneLine } from './terminal.ts';

/** A server that a loaded plugin declares. */
interface DeclaredServer {
  plugin: string;
  server: string;
}

/** The agent's `mcpServers` entries for `--mcp-server`. Their keys give the tools the names that Claude Code does. */
export function pluginServers(flags: AgentFlags): Record<string, McpServerOfPlugin> {
  const { mcpServer = [], mcpEnv = [], configured } = flags;
  const declared = (configured.options.plugins ?? []).flatMap(({ name: plugin, mcpConfig }) =>
    Object.keys(mcpConfig?.mcpServers ?? {}).map((server) => ({ plugin, server })),
  );
  const chosen = mcpServer.map((typed) => chooseServer(typed, declared));
  const env = Object.fromEntries(mcpEnv.map((name) => [name, requireVariable(name)]));
  if (chosen.length === 0 && declared.length > 0 && !configured.session.mcpServers) {
    note(oneLine(`MCP servers that start only with --mcp-server: ${declared.map(fullName).join(', ')}`, 300));
  }
  return Object.fromEntries(chosen.map((each) => [`plugin_${each.plugin}_${each.server}`, { ...each, env }]));
}

function chooseServer(typed: string, declared: DeclaredServer[]): DeclaredServer {
  const [match, ...others] = declared.filter((each) => typed === fullName(each) || typed === each.server);
  if (match && others.length === 0) return match;
  const candidates = (match ? [match, ...others] : declared).map(fullName).join(' or ');
  const fault = match ? 'Several plugins have' : 'No loaded plugin has';
  const advice = candidates ? `Give ${candidates}.` : 'Load its plugin with --plugin.';
  throw new SkillbeltError('plugin-mcp-server-unknown', `${fault} an MCP server called "${typed}". ${advice}`);
}

function requireVariable(name: string): string {
  const value = process.env[name];
  if (value !== undefined) return value;
  // NAME=VALUE may hold a secret, which must not be printed.
  const [shown] = name.split('=');
  throw new SkillbeltError('invalid-option', `Set ${shown} in the environment, and give only its name to --mcp-env.`);
}

function fullName({ plugin, server }: DeclaredServer): string {
  return `${plugin}:${server}`;
}
