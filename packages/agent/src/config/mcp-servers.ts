import type { OptionKind } from '@skillbelt/sandbox-tools/internal';
import { z } from 'zod';

/** A server that the agent starts. It runs with the host's rights, outside the sandbox. */
export interface StdioMcpServer {
  type?: 'stdio';
  command: string;
  args?: string[];
  /** Added to a minimal environment, such as `PATH` and `HOME`. */
  env?: Record<string, string>;
  /** The workspace by default. */
  cwd?: string;
}

/** A server at a URL. */
export interface RemoteMcpServer {
  /** `streamable-http`, also written `http`, by default. */
  type?: 'streamable-http' | 'http' | 'sse';
  url: string;
  headers?: Record<string, string>;
}

/** A server that one of the agent's `plugins` declares. */
export interface McpServerOfPlugin {
  /** The plugin's name. */
  plugin: string;
  /** The server's name in the plugin. By default it is the key of this entry. */
  server?: string;
  /** The values of the `${NAME}` variables in the plugin's entry. */
  env?: Record<string, string>;
}

/** How to reach one MCP server. */
export type McpServerEntry = StdioMcpServer | RemoteMcpServer | McpServerOfPlugin;

const text = z.string();
const values = z.record(text, text).optional();

export const MCP_SERVERS: OptionKind = {
  expected:
    'servers by name, each { command, args?, env?, cwd? }, { url, type?, headers? } or { plugin, server?, env? }',
  schema: z.record(
    text,
    z.union([
      z.strictObject({
        type: z.literal('stdio').optional(),
        command: text,
        args: z.array(text).optional(),
        env: values,
        cwd: text.optional(),
      }),
      z.strictObject({ type: z.enum(['streamable-http', 'http', 'sse']).optional(), url: z.url(), headers: values }),
      z.strictObject({ plugin: text, server: text.optional(), env: values }),
    ]),
  ),
};
