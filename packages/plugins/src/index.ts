export type { AgentPlugin, PluginCommand, PluginDialect, PluginMcpServer, PluginRule } from './agent-plugin.ts';
export { prepareMcpServer } from './mcp/prepare-mcp-server.ts';
export { renderPluginRules } from './rules/render-plugin-rules.ts';
export { expandPluginVariables, type PluginVariableOptions } from './variables.ts';
