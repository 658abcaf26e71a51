import { errorCode, errorMessage } from '@skillbelt/policy/internal/errors';
import { isRecord, quote } from '@skillbelt/skill-format/internal';
import type { AgentPlugin, PluginMcpServer } from '../agent-plugin.ts';
import type { Bundle } from '../bundle/bundle.ts';
import { describeIssues, type JsonObject } from '../bundle/json.ts';
import { agentPluginsSchema } from '../manifest/dialects.ts';
import { readJsonPart } from '../manifest/locate-part.ts';
import type { PluginHead } from '../manifest/read-manifest.ts';
import { resolveLaunchPaths } from './launch-paths.ts';
import { portableServer, vendorServer } from './server-schemas.ts';

const INVALID = 'plugin-mcp-config-invalid';
const MAX_SERVERS = 1000;

/**
 * Reads a plugin's MCP servers. A bad file or server is left out, and the rest load. If two have one name, the later
 * one wins.
 */
export function readMcpConfig(bundle: Bundle, head: PluginHead): AgentPlugin['mcpConfig'] {
  const unwrap = head.dialect === 'agent-plugins' ? portableServers : vendorServers;
  const files = readJsonPart(bundle, head, 'mcpServers', INVALID).flatMap(({ path, content }) => {
    const servers = unwrap(bundle, content, path);
    return servers ? { path, servers } : [];
  });
  if (files.length === 0) return undefined;
  if (files.reduce((count, { servers }) => count + Object.keys(servers).length, 0) > MAX_SERVERS) {
    return bundle.error({ code: INVALID, path: bundle.root, message: `It has more than ${MAX_SERVERS} MCP servers.` });
  }

  const mcpServers = new Map<string, PluginMcpServer>();
  for (const { path, servers } of files) {
    for (const [name, written] of Object.entries(servers)) {
      const server = readServer(bundle, head, path, name, written);
      if (server) mcpServers.set(name, server);
      else mcpServers.delete(name);
    }
  }
  return { mcpServers: Object.fromEntries(mcpServers) };
}

function portableServers(bundle: Bundle, content: JsonObject, path: string): JsonObject | undefined {
  const { $schema, mcpServers, ...others } = content;
  const hint = `Write { "$schema": "${agentPluginsSchema('mcp')}", "mcpServers": { … } }.`;
  const fault = { code: INVALID, path, hint };
  if (!isRecord(mcpServers) || Object.keys(others).length > 0) {
    return bundle.error({ ...fault, message: 'The file must hold "$schema", an "mcpServers" object and no more.' });
  }
  if ($schema === agentPluginsSchema('mcp')) return mcpServers;
  if ($schema !== undefined) return bundle.error({ ...fault, message: 'Its "$schema" is not that of version 1.0.0.' });
  // The manifest has already named the version.
  return bundle.tolerates({ ...fault, message: 'The file has no "$schema".' }) ? mcpServers : undefined;
}

function vendorServers(bundle: Bundle, content: JsonObject, path: string): JsonObject | undefined {
  const { $schema: _, ...bare } = content;
  const servers = 'mcpServers' in content ? content.mcpServers : (content.mcp_servers ?? bare);
  if (isRecord(servers)) return servers;
  return bundle.error({ code: INVALID, path, message: '"mcpServers" must be an object that maps names to servers.' });
}

function readServer(
  bundle: Bundle,
  head: PluginHead,
  path: string,
  name: string,
  written: unknown,
): PluginMcpServer | undefined {
  const subject = `The MCP server ${quote(name)}`;
  const { data: server, error } = (head.dialect === 'agent-plugins' ? portableServer : vendorServer).safeParse(written);
  if (error) {
    const message = `${subject} is left out: ${describeIssues(error)}.`;
    return bundle.error({ code: 'plugin-mcp-server-invalid', path, message });
  }
  if (server.disabled === true || server.enabled === false) {
    return bundle.inform({ code: 'plugin-mcp-server-disabled', path, message: `${subject} is switched off.` });
  }
  try {
    if (server.type === 'stdio') resolveLaunchPaths(server, head, bundle.options);
    return server;
  } catch (error) {
    const code = errorCode(error) === 'plugin-path-outside' ? 'plugin-path-outside' : 'plugin-mcp-server-invalid';
    return bundle.error({ code, path, message: `${subject} is left out. ${errorMessage(error)}` });
  }
}
