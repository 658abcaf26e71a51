import { type AgentPlugin, type PluginMcpServer, prepareMcpServer } from '@skillbelt/plugins';
import { SkillbeltError } from '@skillbelt/policy';
import type { Tool } from '@skillbelt/sandbox-tools';
import type { SkillsAgentOptions } from '../../config/agent-options.ts';
import type { McpServerEntry } from '../../config/mcp-servers.ts';
import type { Resolved } from '../../config/resolve-options.ts';
import type { Connection } from './connect.ts';

/** The MCP servers that the host has named. They start with the first turn, and all conversations share them. */
export class ServerConnections implements AsyncDisposable {
  readonly #servers: [name: string, server: PluginMcpServer][];
  readonly #workspace: string;
  readonly #open = new Map<string, Promise<Connection>>();

  constructor(options: Resolved<SkillsAgentOptions>) {
    const { mcpServers = {}, workspace } = options;
    this.#servers = Object.entries(mcpServers).map(([name, entry]) => [name, resolveServer(name, entry, options)]);
    this.#workspace = workspace;
  }

  /** The tools of all servers. A server that has failed or stopped is connected again. */
  async tools(): Promise<Tool[]> {
    const connections = await Promise.all(this.#servers.map(([name, server]) => this.#connection(name, server)));
    return connections.flatMap(({ tools }) => tools);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await Promise.allSettled([...this.#open.values()].map(async (connection) => (await connection).close()));
  }

  #connection(name: string, server: PluginMcpServer): Promise<Connection> {
    return this.#open.getOrInsertComputed(name, () => {
      const forget = (): unknown => this.#open.get(name) === opening && this.#open.delete(name);
      const opening = import('./connect.ts').then(({ connect }) => connect(name, server, this.#workspace, forget));
      opening.catch(forget);
      return opening;
    });
  }
}

function resolveServer(name: string, entry: McpServerEntry, options: Resolved<SkillsAgentOptions>): PluginMcpServer {
  if ('command' in entry) return { ...entry, type: 'stdio' };
  if ('url' in entry) return { ...entry, type: entry.type === 'sse' ? 'sse' : 'streamable-http' };
  const { workspace, userDirectory, plugins = [] } = options;
  const plugin = requirePlugin(plugins, entry.plugin);
  return prepareMcpServer(plugin, entry.server ?? name, { workspace, userDirectory, env: entry.env });
}

function requirePlugin(plugins: readonly AgentPlugin[], name: string): AgentPlugin {
  const plugin = plugins.find((candidate) => candidate.name === name);
  if (plugin) return plugin;
  const known = plugins.map((candidate) => candidate.name).join(', ') || 'none';
  throw new SkillbeltError(
    'invalid-option',
    `mcpServers names the plugin "${name}", which is not among the agent's plugins. They are: ${known}.`,
  );
}
