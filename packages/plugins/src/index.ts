export type { AgentPlugin, PluginCommand, PluginDialect, PluginMcpServer, PluginRule } from './agent-plugin.ts';
export { loadPluginDirectory, loadPluginsDirectory } from './catalog/load-plugins.ts';
export { type PluginSource, resolvePluginSources } from './catalog/resolve-plugin-sources.ts';
export type { PluginValidation } from './catalog/scan-plugins.ts';
export { validatePluginCatalog, validatePluginDirectory } from './catalog/validate-plugins.ts';
export { prepareMcpServer } from './mcp/prepare-mcp-server.ts';
export type { PluginCatalogOptions, PluginOptions } from './options.ts';
export { renderPluginRules } from './rules/render-plugin-rules.ts';
export { expandPluginVariables, type PluginVariableOptions } from './variables.ts';
