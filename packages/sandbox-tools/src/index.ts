export { defineTool, type Tool, type ToolContext, type ToolDefinition, type ToolResult, toolError } from './tool.ts';
