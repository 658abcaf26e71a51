import { hash } from 'node:crypto';
import type { CallToolResult, Client, Tool as ListedTool } from '@modelcontextprotocol/client';
import { errorMessage } from '@skillbelt/policy/internal/errors';
import { type Tool, type ToolResult, toolError } from '@skillbelt/sandbox-tools';
import { firstBytes, withNotes } from '@skillbelt/sandbox-tools/internal';

/** OpenAI and Gemini take no longer name. */
const MAX_NAME_LENGTH = 64;
const CALL_TIMEOUT = 600_000;

/** One of a server's tools, as `mcp__server__tool`. The server checks the input. */
export function serverTool(client: Client, server: string, { name, description = '', inputSchema }: ListedTool): Tool {
  const jsonSchema = { input: () => inputSchema, output: () => inputSchema };
  return {
    name: toolName(server, name),
    description,
    inputSchema: { '~standard': { version: 1, vendor: 'skillbelt', validate: (value) => ({ value }), jsonSchema } },
    execute: (input, { signal } = {}) =>
      client
        .callTool({ name, arguments: input as Record<string, unknown> }, { signal, timeout: CALL_TIMEOUT })
        .then(asResult, (error) => toolError(firstBytes(`The MCP server "${server}" failed: ${errorMessage(error)}`))),
  };
}

/** A name that providers take. One that had to be cut ends in a digest, which keeps it distinct. */
function toolName(server: string, tool: string): string {
  const name = `mcp__${server}__${tool}`.replace(/[^\w-]/g, '_');
  if (name.length <= MAX_NAME_LENGTH) return name;
  const digest = hash('sha256', name).slice(0, 8);
  return `${name.slice(0, MAX_NAME_LENGTH - digest.length - 1)}_${digest}`;
}

function asResult({ content, structuredContent, isError }: CallToolResult): ToolResult {
  const media = content.flatMap((part) => (part.type === 'image' ? { mediaType: part.mimeType, data: part.data } : []));
  const whole = content.map(textOf).join('\n') || JSON.stringify(structuredContent) || '(no output)';
  const start = firstBytes(whole);
  const text = withNotes(start, start.length < whole.length && 'The rest is left out. Ask for less at once.');
  return isError ? toolError(text) : { content: text, isError: false, ...(media.length > 0 && { media }) };
}

function textOf(part: CallToolResult['content'][number]): string {
  if (part.type === 'text') return part.text;
  if (part.type === 'image') return `[A picture, ${part.mimeType}]`;
  if (part.type === 'resource_link') return `[A link to ${part.uri}]`;
  return part.type === 'resource' && 'text' in part.resource ? part.resource.text : `[The ${part.type} is not shown.]`;
}
