export { createSandboxTools, type SandboxToolsOptions } from './create-sandbox-tools.ts';
export { readTool } from './files/read.ts';
export type { FileToolOptions, ReadHistory } from './files/read-history.ts';
export type { AccessOptions, PathList } from './jail/options.ts';
export { defineTool, type Tool, type ToolContext, type ToolDefinition, type ToolResult, toolError } from './tool.ts';
