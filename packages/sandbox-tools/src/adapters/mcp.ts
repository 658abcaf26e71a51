import type { McpServer, RegisteredTool } from '@modelcontextprotocol/server';
import type { Tool, ToolContext } from '../tool.ts';
import { followDescription } from './follow-description.ts';
import { type InputJsonSchema, inputJsonSchema, uncheckedSchema } from './input-json-schema.ts';

export type { InputJsonSchema };

/** The answer to `tools/call`. */
export type McpToolResult = {
  /** The result's text, followed by its pictures. */
  content: [{ type: 'text'; text: string }, ...{ type: 'image'; mimeType: string; data: string }[]];
  /** Whether the call was denied or has failed. */
  isError: boolean;
};

/** One tool for a hand-written MCP server: an entry of `tools/list`, and what answers its `tools/call`. */
export interface McpTool {
  /** The tool's entry in `tools/list`. */
  descriptor: { name: string; description: string; inputSchema: InputJsonSchema; annotations?: Tool['annotations'] };
  /** Runs the tool with the arguments of a `tools/call` request. */
  handler(input: unknown, context?: ToolContext): Promise<McpToolResult>;
}

/** Descriptor and handler pairs, which need no MCP library. */
export function toMcpTools(tools: readonly Tool[]): McpTool[] {
  return tools.map((tool) => ({
    descriptor: followDescription(tool, {
      name: tool.name,
      inputSchema: inputJsonSchema(tool),
      annotations: tool.annotations,
    }),
    handler: (input, context) => call(tool, input, context),
  }));
}

/** Adds the tools to an `McpServer`, and returns the server's handle for each. */
export function registerMcpTools(server: McpServer, tools: readonly Tool[]): RegisteredTool[] {
  return tools.map((tool) =>
    followDescription(
      tool,
      server.registerTool(
        tool.name,
        { inputSchema: uncheckedSchema(tool), annotations: tool.annotations },
        (input, { mcpReq }) => call(tool, input, { signal: mcpReq.signal }),
      ),
    ),
  );
}

async function call(tool: Tool, input: unknown, context?: ToolContext): Promise<McpToolResult> {
  // MCP lets a client leave out the arguments of a tool that requires none.
  const { content, isError, media = [] } = await tool.execute(input ?? {}, context);
  const images = media.map(({ mediaType, data }) => ({ type: 'image', mimeType: mediaType, data }) as const);
  return { content: [{ type: 'text', text: content }, ...images], isError };
}
