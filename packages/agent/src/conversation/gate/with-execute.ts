import type { Tool } from '@skillbelt/sandbox-tools';

/** `tool` with another `execute`. Its description stays live, since that of `Skill` follows the catalog. */
export function withExecute(tool: Tool, execute: Tool['execute']): Tool {
  return {
    name: tool.name,
    annotations: tool.annotations,
    inputSchema: tool.inputSchema,
    parse: tool.parse?.bind(tool),
    get description(): string {
      return tool.description;
    },
    execute,
  };
}
