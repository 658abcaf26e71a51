import { isIPv4 } from 'node:net';
import * as z from 'zod';
import type { PluginMcpServer } from '../agent-plugin.ts';

const strings = z.record(z.string(), z.string());
const headers = z.record(
  z.string().regex(/^[\w!#$%&'*+.^`|~-]+$/),
  z.string().regex(/^[\t\x20-\x7e\x80-\xff]*$/, 'expected a value that an HTTP header can carry'),
  { error: ({ code }) => (code === 'invalid_key' ? 'expected the name of an HTTP header' : undefined) },
);

/** A server as Agent Plugins 1.0.0 defines it: with no unknown fields, and with its transport named. */
export const portableServer: z.ZodType<PluginMcpServer> = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('stdio'),
    command: z.string().regex(/^(\.\/.+|[^\s/\\]+)$/, 'expected one program name, or a path that starts with ./'),
    args: z.array(z.string()).optional(),
    env: strings
      .refine((env) => !('PLUGIN_ROOT' in env || 'PLUGIN_DATA' in env), 'PLUGIN_ROOT and PLUGIN_DATA are reserved')
      .optional(),
    cwd: z
      .string()
      .regex(/^(\.\/|\$\{PLUGIN_(ROOT|DATA)\}(\/|$))/, 'expected a start of ./, ${PLUGIN_ROOT} or ${PLUGIN_DATA}')
      .optional(),
  }),
  z.strictObject({
    type: z.enum(['streamable-http', 'sse']),
    url: z.string().refine(isPortableUrl, 'expected an https URL, or http on loopback, with no user or fragment'),
    headers: headers.refine(hasDistinctNames, 'a header is given twice').optional(),
  }),
]);

/** A server as the other dialects write it, brought to the same shape. */
export const vendorServer: z.ZodType<PluginMcpServer> = z
  .looseObject({})
  .transform(withCommonNames)
  .pipe(
    z.discriminatedUnion(
      'type',
      [
        z.looseObject({
          type: z.literal('stdio'),
          command: z.string('expected a "command" to run or a "url" to connect to').min(1),
          args: z.array(z.string()).optional(),
          env: strings.optional(),
          cwd: z.string().optional(),
        }),
        z.looseObject({
          type: z.enum(['streamable-http', 'sse', 'ws']),
          url: z.string().regex(/^((https?|wss?):\/\/\S|\$\{)/i, 'expected an absolute URL'),
          headers: headers.optional(),
        }),
      ],
      'expected stdio, http, streamable-http, sse or ws',
    ),
  );

const TRANSPORT_NAMES = new Map<unknown, string>([
  ['local', 'stdio'],
  ['http', 'streamable-http'],
  ['streamable_http', 'streamable-http'],
]);

/** Antigravity says `serverUrl`, Codex says `http_headers`, and most files leave the transport to be inferred. */
function withCommonNames(written: Record<string, unknown>): Record<string, unknown> {
  const { serverUrl, http_headers, type } = written;
  const server = { url: serverUrl, headers: http_headers, ...written };
  return {
    ...Object.fromEntries(Object.entries(server).filter(([, value]) => value != null)),
    type: TRANSPORT_NAMES.get(type) ?? type ?? (server.url ? 'streamable-http' : 'stdio'),
  };
}

function isPortableUrl(text: string): boolean {
  if (!URL.canParse(text) || text.includes('#')) return false;
  const { protocol, hostname, username, password } = new URL(text);
  const isLoopback = ['localhost', '[::1]'].includes(hostname) || (isIPv4(hostname) && hostname.startsWith('127.'));
  return !username && !password && (protocol === 'https:' || (protocol === 'http:' && isLoopback));
}

function hasDistinctNames(values: Record<string, string>): boolean {
  const names = Object.keys(values);
  return new Set(names.map((name) => name.toLowerCase())).size === names.length;
}
