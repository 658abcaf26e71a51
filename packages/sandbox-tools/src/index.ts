export { createSandboxTools, type SandboxToolsOptions } from './create-sandbox-tools.ts';
export { editTool } from './files/edit.ts';
export { listDirectoryTool } from './files/list-directory.ts';
export { readTool } from './files/read.ts';
export type { FileToolOptions, ReadHistory } from './files/read-history.ts';
export { writeTool } from './files/write.ts';
export type { AccessOptions, PathList } from './jail/options.ts';
export { memoryInstructions } from './memory/memory-instructions.ts';
export type { MemoryOptions } from './memory/memory-jail.ts';
export { memoryTools } from './memory/memory-tools.ts';
export { globTool } from './search/glob.ts';
export { grepTool } from './search/grep.ts';
export {
  type AskUserHandler,
  askUserQuestionTool,
  type UserAnswer,
  type UserAnswers,
  type UserQuestion,
} from './session/ask-user-question.ts';
export { type Todo, type TodoOptions, todoWriteTool } from './session/todo-write.ts';
export { type BashToolOptions, bashTool, type ConfirmShell } from './shell/bash-tool.ts';
export {
  type ExecuteScriptOptions,
  ExecutionError,
  type ExecutionResult,
  executeScript,
} from './shell/execute-script.ts';
export type { GitSettings, HiddenPath, SandboxedCommand, SandboxRequest, ShellSandbox } from './shell/sandbox.ts';
export type { ShellOptions } from './shell/shell-options.ts';
export { defineTool, type Tool, type ToolContext, type ToolDefinition, type ToolResult, toolError } from './tool.ts';
export { webFetchTool } from './web/web-fetch-tool.ts';
export type { WebOptions } from './web/web-options.ts';
export { webSearchTool } from './web/web-search-tool.ts';
