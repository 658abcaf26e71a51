export type { ToolAnnotations } from './annotations.ts';
export { createSandboxTools, type SandboxToolsOptions } from './create-sandbox-tools.ts';
export type { FileToolOptions, ReadHistory } from './files/read-history.ts';
export type { AccessOptions, PathList } from './jail/options.ts';
export { memoryInstructions } from './memory/memory-instructions.ts';
export type { MemoryOptions } from './memory/memory-jail.ts';
export type {
  AskUserHandler,
  UserAnswer,
  UserAnswers,
  UserQuestion,
} from './session/ask-user-question.ts';
export type { Todo, TodoOptions } from './session/todo-write.ts';
export type { BashToolOptions, ConfirmShell } from './shell/bash-tool.ts';
export {
  type ExecuteScriptOptions,
  ExecutionError,
  type ExecutionResult,
  executeScript,
} from './shell/execute-script.ts';
export type { GitSettings, HiddenPath, SandboxedCommand, SandboxRequest, ShellSandbox } from './shell/sandbox.ts';
export type { ShellOptions } from './shell/shell-options.ts';
export {
  askUserQuestionTool,
  bashTool,
  editTool,
  globTool,
  grepTool,
  listDirectoryTool,
  memoryTools,
  readTool,
  todoWriteTool,
  webFetchTool,
  webSearchTool,
  writeTool,
} from './standalone-tools.ts';
export {
  defineTool,
  type Media,
  type ParsedCall,
  type Tool,
  type ToolContext,
  type ToolDefinition,
  type ToolResult,
  toolError,
} from './tool.ts';
export type { WebOptions } from './web/web-options.ts';
