import * as z from 'zod';
import { defineKind, kind, type OptionKinds } from '../options/option-kinds.ts';
import type { ShellSandbox } from './sandbox.ts';

/** Environment variables. `undefined` leaves one out. */
export type Variables = Readonly<Record<string, string | undefined>>;

/** How `Bash` and `executeScript` confine a command. Without options it reaches no more than the file tools. */
export interface ShellOptions {
  /** By default, bubblewrap on Linux and `@anthropic-ai/sandbox-runtime` on macOS. `'none'` confines nothing. */
  sandbox?: 'none' | ShellSandbox | undefined;
  /**
   * `true` opens the network. A list, such as `['pypi.org', '*.github.com']`, needs `@anthropic-ai/sandbox-runtime`. By
   * default, there is no network.
   */
  network?: boolean | readonly string[] | undefined;
  /** Variables to set. A function is asked for them before each command. None by default. */
  env?: Variables | (() => Variables) | undefined;
  /** Names of the host's variables to pass on. `*` stands for any text. None by default. */
  passEnv?: readonly string[] | undefined;
  /** More files and folders that commands alone may read. None by default. */
  readable?: readonly string[] | undefined;
  /** More folders that commands alone may change, also without `write`. None by default. */
  writable?: readonly string[] | undefined;
  /**
   * A folder that commands know as `~/.local`, with their `~/.cache` in it, so that what they install there outlasts
   * the conversation. None by default.
   */
  packageDirectory?: string | undefined;
  /**
   * Lets git run although its objects hold a file that `.aiignore` hides, which `git show` then reveals. False by
   * default.
   */
  exposeGitObjects?: boolean | undefined;
  /** Milliseconds before a command is killed. By default, 120,000. A background command has no limit by default. */
  timeout?: number | undefined;
}

export const SHELL_OPTIONS: OptionKinds<ShellOptions> = {
  sandbox: kind.either(kind.oneOf('none'), kind.object),
  network: kind.either(kind.flag, kind.texts),
  env: kind.either(
    defineKind({ expected: 'an object of strings' }, () => z.object({}).catchall(z.string().optional())),
    kind.callback,
  ),
  passEnv: kind.texts,
  readable: kind.paths,
  writable: kind.paths,
  packageDirectory: kind.path,
  exposeGitObjects: kind.flag,
  timeout: kind.positive,
};

export const DEFAULT_SHELL_TIMEOUT = 120_000;

/** Whether commands run in bubblewrap, which alone can show a folder under another path. */
export function usesBubblewrap({ sandbox }: ShellOptions): boolean {
  return sandbox === undefined && process.platform === 'linux';
}
