import { checkOptions } from '@skillbelt/policy/internal/errors';
import { editTool } from './files/edit.ts';
import { listDirectoryTool } from './files/list-directory.ts';
import { readTool } from './files/read.ts';
import type { ReadHistory } from './files/read-history.ts';
import { writeTool } from './files/write.ts';
import type { AccessOptions } from './jail/options.ts';
import { ACCESS_OPTIONS } from './jail/options.ts';
import { createUsersFolder, memoryFolders } from './memory/memory-folders.ts';
import { memoryTools } from './memory/memory-tools.ts';
import { kind, type OptionKinds } from './options/option-kinds.ts';
import { globTool } from './search/glob.ts';
import { grepTool } from './search/grep.ts';
import { type AskUserHandler, askUserQuestionTool } from './session/ask-user-question.ts';
import { type TodoOptions, todoWriteTool } from './session/todo-write.ts';
import { type ConfirmShell, shellTools } from './shell/bash-tool.ts';
import { ShellSession } from './shell/session.ts';
import type { ShellOptions } from './shell/shell-options.ts';
import { SHELL_OPTIONS } from './shell/shell-options.ts';
import type { Tool } from './tool.ts';
import type { WebOptions } from './web/web-options.ts';
import { WEB_OPTIONS } from './web/web-options.ts';
import { webTools } from './web/web-tools.ts';

/** Which tools to make, and what they may reach. */
export interface SandboxToolsOptions extends AccessOptions, TodoOptions {
  /** `false` leaves out `Read`. */
  read?: boolean | undefined;
  /** `false` leaves out `ListDirectory`. */
  list?: boolean | undefined;
  /** `false` leaves out `Glob`. */
  glob?: boolean | undefined;
  /** `false` leaves out `Grep`. */
  grep?: boolean | undefined;
  /** `false` leaves out `TodoWrite`. */
  todos?: boolean | undefined;
  /** Adds `Bash`, in an OS sandbox. Off by default. */
  shell?: boolean | ShellOptions | undefined;
  /** Asked before each `Bash` command, which runs only if it returns `true`. By default, nobody is asked. */
  confirmShell?: ConfirmShell | undefined;
  /** Adds `WebFetch` and `WebSearch`. Off by default. */
  web?: boolean | WebOptions | undefined;
  /** Adds `AskUserQuestion`, which this handler answers. Off by default. */
  askUser?: AskUserHandler | undefined;
  /**
   * Adds the memory tools. The notes are kept in `<workspace>/.memory`, or in `directory`. Each `user` has notes of
   * their own, unless `shared` gives everybody the local user's. Off by default.
   */
  memories?: boolean | { directory?: string | undefined; shared?: boolean | undefined } | undefined;
  /** Whose conversation this is. No tool shows it another user's notes. By default it is the one local user's. */
  user?: string | undefined;
}

export const SANDBOX_TOOLS_OPTIONS: OptionKinds<SandboxToolsOptions> = {
  ...ACCESS_OPTIONS,
  read: kind.flag,
  list: kind.flag,
  glob: kind.flag,
  grep: kind.flag,
  todos: kind.flag,
  onTodos: kind.callback,
  shell: kind.feature(SHELL_OPTIONS),
  confirmShell: kind.callback,
  web: kind.feature(WEB_OPTIONS),
  askUser: kind.callback,
  memories: kind.feature<Extract<SandboxToolsOptions['memories'], object>>({ directory: kind.path, shared: kind.flag }),
  user: kind.text,
};

/**
 * A jailed tool set for one conversation. Without further options it can look at the workspace and change nothing.
 * Disposing of it, as `await using` does, stops its commands and removes its scratch area.
 */
export function createSandboxTools(options: SandboxToolsOptions): Tool[] & AsyncDisposable {
  checkOptions('createSandboxTools', options, SANDBOX_TOOLS_OPTIONS);
  const session = shellSessionFor(options);
  const dispose = async (): Promise<void> => session?.[Symbol.asyncDispose]();
  // Not enumerable, so that the result still equals a plain list.
  return Object.defineProperty(sandboxTools(options, session), Symbol.asyncDispose, { value: dispose }) as Tool[] &
    AsyncDisposable;
}

/** What the commands of one conversation share, if the options allow any. */
export function shellSessionFor({ shell }: Pick<SandboxToolsOptions, 'shell'>): ShellSession | undefined {
  return shell ? new ShellSession(shell === true ? {} : shell) : undefined;
}

/** The same, for a caller that has checked the options, and may hold more of them. */
export function sandboxTools(
  options: SandboxToolsOptions,
  session: ShellSession | undefined,
  readHistory: ReadHistory = new Map(),
): Tool[] {
  const { directory, shared } = typeof options.memories === 'object' ? options.memories : {};
  const place = { directory, user: shared ? undefined : options.user };
  const folders = options.memories ? memoryFolders({ ...options, ...place }) : undefined;
  // A sandbox can hide only what exists when a command starts, and a note may be saved while it runs.
  if (folders && options.shell && place.user !== undefined) createUsersFolder(folders);
  const access = {
    ...options,
    ...session?.jailOptions,
    withheldDirectories: folders?.withheld,
    readHistory,
  };
  const tools: Tool[] = [];
  if (options.read !== false) tools.push(readTool(access));
  if (options.list !== false) tools.push(listDirectoryTool(access));
  if (options.glob !== false) tools.push(globTool(access));
  if (options.grep !== false) tools.push(grepTool(access));
  if (options.todos !== false) tools.push(todoWriteTool(options));
  if (options.write) tools.push(writeTool(access), editTool(access));
  if (session) tools.push(...shellTools({ ...access, ...(options.shell !== true && options.shell) }, session));
  tools.push(...webTools(options.web));
  if (options.askUser) tools.push(askUserQuestionTool({ askUser: options.askUser }));
  if (options.memories) tools.push(...memoryTools({ ...access, ...place }));
  return tools;
}
