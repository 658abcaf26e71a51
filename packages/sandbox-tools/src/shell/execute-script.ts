import { extname, resolve } from 'node:path';
import { SkillbeltError } from '@skillbelt/policy';
import { checkOptions } from '@skillbelt/policy/internal/errors';
import { expandHome, isFolder, lstatIfExists, realPath, resolveInside } from '@skillbelt/policy/internal/paths';
import { Jail } from '../jail/jail.ts';
import { ACCESS_OPTIONS, type AccessOptions, current } from '../jail/options.ts';
import { kind, type OptionKinds } from '../options/option-kinds.ts';
import { HeadAndTail } from '../output/head-and-tail.ts';
import { untilAborted } from '../until-aborted.ts';
import { CommandRunner } from './command-runner.ts';
import { explainDenials } from './explain-denials.ts';
import { bashProgram } from './host-programs.ts';
import { ShellSession } from './session.ts';
import { DEFAULT_SHELL_TIMEOUT, SHELL_OPTIONS, type ShellOptions } from './shell-options.ts';

const MAX_STREAM_BYTES = 16 * 1024 * 1024;

/** The options of `Bash`, and those of one run. `workspace` defaults to `cwd`, and that to the script's directory. */
export interface ExecuteScriptOptions extends Partial<AccessOptions>, ShellOptions {
  /** The script's arguments, which no shell interprets. By default, none. */
  args?: readonly string[] | undefined;
  /** The folder that the script starts in. By default, the workspace. */
  cwd?: string | undefined;
  /** Is asked first, with the interpreter and its arguments. Only `true` lets the script run. By default, nobody is asked. */
  onConfirm?: ((command: string, args: string[]) => boolean | Promise<boolean>) | undefined;
  /** Receives a line when the script starts and when it ends, without its output or variables. By default, nothing is logged. */
  logger?: { info?(message: string): void; error?(message: string): void } | undefined;
  /** Stops the script and all its processes. */
  signal?: AbortSignal | undefined;
}

const OPTIONS: OptionKinds<ExecuteScriptOptions> = {
  ...ACCESS_OPTIONS,
  ...SHELL_OPTIONS,
  args: kind.texts,
  cwd: kind.path,
  onConfirm: kind.callback,
  logger: kind.object,
  signal: kind.object,
};

/** What a script printed, and how it ended. */
export interface ExecutionResult {
  /** Its standard output. */
  stdout: string;
  /** Its standard error. */
  stderr: string;
  /** Its exit code. If a signal ended it, that is 128 plus the signal's number. */
  exitCode: number;
  /** Whether a stream was longer than 16 MiB, so that its middle is left out. */
  truncated: boolean;
  /** Why it was killed, if it was. */
  killedBy?: 'timeout' | 'abort' | undefined;
}

/** A script that ran and failed. As with Node's `execFile`, `code` is its exit code. */
export class ExecutionError extends Error implements ExecutionResult {
  /** Always `'ExecutionError'`. */
  override name = 'ExecutionError';
  /** The exit code. */
  readonly code: number;
  /** What the script wrote to standard output. */
  declare readonly stdout: string;
  /** What the script wrote to standard error. */
  declare readonly stderr: string;
  /** The script's exit code. */
  declare readonly exitCode: number;
  /** Whether some of the output was left out. */
  declare readonly truncated: boolean;
  /** Why the script was stopped, if it did not end by itself. */
  declare readonly killedBy: ExecutionResult['killedBy'];

  constructor(message: string, result: ExecutionResult) {
    super(message);
    this.code = result.exitCode;
    Object.assign(this, result);
  }
}

/** Runs a `.js`, `.py` or `.sh` file that lies inside `directory`, confined as `Bash` is. The directory is read-only. */
export async function executeScript(
  directory: string,
  script: string,
  options: ExecuteScriptOptions = {},
): Promise<ExecutionResult> {
  checkOptions('executeScript', options, OPTIONS);
  const { onConfirm, logger, signal, timeout = DEFAULT_SHELL_TIMEOUT } = options;
  const folder = realPath(expandHome(directory, options.userDirectory));
  const path = scriptPath(folder, script);
  const program = interpreterOf(path);
  const args = [path, ...(options.args ?? [])];
  await using session = new ShellSession(options);
  const access = {
    ...options,
    workspace: options.workspace ?? options.cwd ?? folder,
    readOnlyDirectories: [folder, ...current(options.readOnlyDirectories)],
  };
  const runner = new CommandRunner(access, session);
  const { jail } = runner;
  const cwd = options.workspace && options.cwd ? new Jail(access).check(options.cwd, 'read') : jail.workspace;
  if (!isFolder(cwd)) throw new SkillbeltError('invalid-option', `cwd must be an existing folder, not ${cwd}.`);
  jail.check(path, 'read');
  if (onConfirm && (await untilAborted(onConfirm(program, [...args]), signal)) !== true) {
    throw new SkillbeltError('script-declined', `${script} was not run, because onConfirm rejected it.`);
  }

  logger?.info?.(`Running ${JSON.stringify([program, ...args])} in ${cwd}`);
  const [out, err] = [new HeadAndTail(MAX_STREAM_BYTES), new HeadAndTail(MAX_STREAM_BYTES)];
  const outcome = await runner.run([program, ...args], cwd, {
    onStdout: (chunk) => out.add(chunk),
    onStderr: (chunk) => err.add(chunk),
    timeout,
    signal,
  });
  const { exitCode, killedBy } = outcome;
  const result = {
    stdout: out.text(),
    stderr: err.text(),
    exitCode,
    truncated: out.truncated || err.truncated,
    killedBy,
  };
  const ends = { timeout: `timed out after ${timeout} ms`, abort: 'was aborted' };
  const summary = `${script} ${killedBy ? ends[killedBy] : `ended with exit code ${exitCode}`}.`;
  if (exitCode === 0 && !killedBy && outcome.notes.length + outcome.undone.length === 0) {
    logger?.info?.(summary);
    return result;
  }
  logger?.error?.(summary);
  const lastErrors = result.stderr.slice(-2000).trim();
  throw new ExecutionError(
    [summary, lastErrors, ...explainDenials(jail, options, { outcome, command: '', output: lastErrors })]
      .filter(Boolean)
      .join('\n'),
    result,
  );
}

function scriptPath(folder: string, script: string): string {
  const path = resolveInside(folder, script);
  if (!path) throw new SkillbeltError('script-outside-directory', `${script} leads outside ${folder}.`);
  if (lstatIfExists(path)?.isFile()) return path;
  throw new SkillbeltError('script-not-found', `There is no file at ${resolve(folder, script)}.`);
}

function interpreterOf(path: string): string {
  const extension = extname(path).toLowerCase();
  if (/^\.[cm]?js$/.test(extension)) return process.execPath;
  if (extension === '.py') return process.platform === 'win32' ? 'python' : 'python3';
  if (extension === '.sh') return bashProgram();
  throw new SkillbeltError('script-unsupported', `${path} is not a .js, .mjs, .cjs, .py or .sh file.`);
}
