import { checkOptions } from '@skillbelt/policy/internal/errors';
import { editTool as edit } from './files/edit.ts';
import { listDirectoryTool as listDirectory } from './files/list-directory.ts';
import { readTool as read } from './files/read.ts';
import { FILE_TOOL_OPTIONS } from './files/read-history.ts';
import { writeTool as write } from './files/write.ts';
import { ACCESS_OPTIONS } from './jail/options.ts';
import { MEMORY_OPTIONS } from './memory/memory-jail.ts';
import { memoryTools as memory } from './memory/memory-tools.ts';
import { kind, type OptionKinds } from './options/option-kinds.ts';
import { globTool as glob } from './search/glob.ts';
import { grepTool as grep } from './search/grep.ts';
import { askUserQuestionTool as askUserQuestion } from './session/ask-user-question.ts';
import { todoWriteTool as todoWrite } from './session/todo-write.ts';
import { bashTool as bash } from './shell/bash-tool.ts';
import { SHELL_OPTIONS } from './shell/shell-options.ts';
import { webFetchTool as webFetch } from './web/web-fetch-tool.ts';
import { WEB_OPTIONS } from './web/web-options.ts';
import { webSearchTool as webSearch } from './web/web-search-tool.ts';

/** A tool's factory as hosts get it, with a check of its options. In a tool set, one check serves all the tools. */
function checked<Factory extends (options: never) => unknown>(
  name: string,
  factory: Factory,
  kinds: OptionKinds<NonNullable<Parameters<Factory>[0]>>,
): Factory {
  return ((options: never) => {
    checkOptions(name, options ?? {}, kinds as OptionKinds);
    return factory(options);
  }) as Factory;
}

/** `Read`: shows a file, a page at a time. */
export const readTool = checked('readTool', read, FILE_TOOL_OPTIONS);
/** `Write`: creates a file, or replaces one that the model has read. Making this tool implies `write`. */
export const writeTool = checked('writeTool', write, FILE_TOOL_OPTIONS);
/** `Edit`: replaces exact text in a file. Making this tool implies `write`. */
export const editTool = checked('editTool', edit, FILE_TOOL_OPTIONS);
/** `ListDirectory`: the entries of a folder, to a depth. */
export const listDirectoryTool = checked('listDirectoryTool', listDirectory, FILE_TOOL_OPTIONS);
/** `Glob`: finds files by name. */
export const globTool = checked('globTool', glob, FILE_TOOL_OPTIONS);
/** `Grep`: searches the text of files. */
export const grepTool = checked('grepTool', grep, FILE_TOOL_OPTIONS);
/** `Bash`: commands in an OS sandbox, with no more reach than the file tools. */
export const bashTool = checked('bashTool', bash, { ...ACCESS_OPTIONS, ...SHELL_OPTIONS, confirmShell: kind.callback });
/** `WebFetch`: one public page as text. */
export const webFetchTool = checked('webFetchTool', webFetch, WEB_OPTIONS);
/** `WebSearch`: Brave's web search. */
export const webSearchTool = checked('webSearchTool', webSearch, WEB_OPTIONS);
/** `TodoWrite`: the model's plan. */
export const todoWriteTool = checked('todoWriteTool', todoWrite, { onTodos: kind.callback });
/** `AskUserQuestion`: puts the model's questions to the host's handler. */
export const askUserQuestionTool = checked('askUserQuestionTool', askUserQuestion, { askUser: kind.callback });
/** The tools that keep long-term notes in one folder. */
export const memoryTools = checked('memoryTools', memory, MEMORY_OPTIONS);
