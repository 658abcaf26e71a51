import { mkdirSync } from 'node:fs';
import { SkillbeltError } from '@skillbelt/policy';
import type { AgentPlugin, PluginMcpServer } from '../agent-plugin.ts';
import { expandPluginVariables, type PluginVariableOptions, pluginFolders } from '../variables.ts';
import { resolveLaunchPaths } from './launch-paths.ts';

/**
 * One of a plugin's MCP servers, ready for a client: variables expanded and paths resolved. For a stdio server it
 * creates the plugin's data folder and adds the plugin's folders to `env`. It starts nothing.
 */
export function prepareMcpServer(
  plugin: AgentPlugin,
  name: string,
  options: PluginVariableOptions = {},
): PluginMcpServer {
  const server = requireServer(plugin, name);
  const variables = { ...options, env: options.env ?? {} };
  const expand = (text: string): string => expandPluginVariables(text, plugin, variables);
  const expandValues = (values: Record<string, string> = {}): Record<string, string> =>
    Object.fromEntries(Object.entries(values).map(([key, value]) => [key, expand(value)]));

  if (server.type !== 'stdio') {
    if (plugin.dialect === 'agent-plugins') return { ...server };
    return { ...server, url: expand(server.url), headers: expandValues(server.headers) };
  }
  const folders = pluginFolders(plugin, options);
  const prepared = {
    ...server,
    ...resolveLaunchPaths(server, plugin, variables),
    args: (server.args ?? []).map(expand),
    env: { ...expandValues(server.env), ...folders.variables },
  };
  mkdirSync(folders.data, { recursive: true, mode: 0o700 });
  return prepared;
}

function requireServer({ name: pluginName, mcpConfig }: AgentPlugin, name: string): PluginMcpServer {
  const servers = new Map(Object.entries(mcpConfig?.mcpServers ?? {}));
  const server = servers.get(name);
  if (server) return server;
  const known = [...servers.keys()].join(', ') || 'none';
  throw new SkillbeltError(
    'plugin-mcp-server-unknown',
    `The plugin "${pluginName}" has no MCP server "${name}". It has: ${known}.`,
  );
}
