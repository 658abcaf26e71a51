import { resolve } from 'node:path';
import {
  Client,
  SSEClientTransport,
  StreamableHTTPClientTransport,
  type Transport,
} from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import type { PluginMcpServer } from '@skillbelt/plugins';
import { SkillbeltError } from '@skillbelt/policy';
import { errorMessage } from '@skillbelt/policy/internal/errors';
import type { Tool } from '@skillbelt/sandbox-tools';
import manifest from '../../../package.json' with { type: 'json' };
import { serverTool } from './server-tool.ts';

/** How much of a server's last output on stderr goes into the error if it fails to start. */
const STDERR_CHARACTERS = 1000;

/** One connected server. */
export interface Connection {
  tools: Tool[];
  close(): Promise<void>;
}

/** Connects to a server and lists its tools. `onClose` is called when the connection ends, for whatever reason. */
export async function connect(
  name: string,
  server: PluginMcpServer,
  workspace: string,
  onClose: () => void,
): Promise<Connection> {
  const client = new Client({ name: 'skillbelt', version: manifest.version });
  client.onclose = onClose;
  let stderr = '';
  try {
    await client.connect(
      transportTo(server, workspace, (text) => {
        stderr = (stderr + text).slice(-STDERR_CHARACTERS);
      }),
    );
    const disabled: unknown[] = [server.disabledTools].flat();
    const { tools } = await client.listTools();
    return {
      tools: tools.filter((tool) => !disabled.includes(tool.name)).map((tool) => serverTool(client, name, tool)),
      close: () => client.close(),
    };
  } catch (cause) {
    await client.close();
    const message = `Cannot connect to the MCP server "${name}": ${errorMessage(cause)}\n${stderr}`.trimEnd();
    throw new SkillbeltError('mcp-server-failed', message, { cause });
  }
}

function transportTo(server: PluginMcpServer, workspace: string, onStderr: (text: string) => void): Transport {
  if (server.type === 'stdio') {
    const { command, args, env, cwd = '.' } = server;
    // Left to the terminal, a server's log would run through the user's prompts.
    const transport = new StdioClientTransport({ command, args, env, cwd: resolve(workspace, cwd), stderr: 'pipe' });
    transport.stderr?.on('data', (chunk) => onStderr(String(chunk)));
    return transport;
  }
  if (server.type === 'ws') throw new Error('the MCP client has no WebSocket transport');
  const Remote = server.type === 'sse' ? SSEClientTransport : StreamableHTTPClientTransport;
  return new Remote(new URL(server.url), { requestInit: { headers: server.headers } });
}
