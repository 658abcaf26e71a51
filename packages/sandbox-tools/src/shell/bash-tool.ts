import * as z from 'zod';
import { EFFECTS, type ToolAnnotations } from '../annotations.ts';
import type { AccessOptions } from '../jail/options.ts';
import { lazy } from '../lazy.ts';
import { withNotes } from '../output/truncate.ts';
import { defineTool, type Tool, type ToolResult, toolError } from '../tool.ts';
import { untilAborted } from '../until-aborted.ts';
import { backgroundTools } from './background-tools.ts';
import { CommandRunner } from './command-runner.ts';
import { explainDenials } from './explain-denials.ts';
import { bashProgram } from './host-programs.ts';
import type { CommandOutcome } from './outcome.ts';
import { CommandOutput } from './process/command-output.ts';
import type { ProcessControl } from './process/run-process.ts';
import { ShellSession } from './session.ts';
import { DEFAULT_SHELL_TIMEOUT, type ShellOptions, usesBubblewrap } from './shell-options.ts';

/** Is asked before each command, which runs only if it returns `true`. */
export type ConfirmShell = (
  command: string,
  context: { cwd: string; signal?: AbortSignal | undefined },
) => boolean | Promise<boolean>;

/** What `Bash` may reach, and who approves its commands. */
export interface BashToolOptions extends AccessOptions, ShellOptions {
  /** Asked before each command, which runs only if it returns `true`. By default, nobody is asked. */
  confirmShell?: ConfirmShell | undefined;
}

const MAX_TIMEOUT = 600_000;
/** Linux cannot pass a longer argument to a program. */
const MAX_COMMAND_BYTES = 128 * 1024 - 1;

const inputSchema = lazy(() =>
  z.object({
    command: z
      .string()
      .min(1)
      .refine((command) => !command.includes('\0'), 'A command cannot hold a NUL character.')
      .refine((command) => Buffer.byteLength(command) <= MAX_COMMAND_BYTES, 'A command must be under 128 KiB.'),
    timeout: z.number().positive().optional().describe('Milliseconds before the command is killed'),
  }),
);

const withBackground = lazy(() =>
  inputSchema().extend({
    run_in_background: z
      .boolean()
      .optional()
      .describe('Return at once, and leave the command running, as a server needs'),
  }),
);

/** `Bash`: one command in an OS sandbox, with no more reach than the file tools. Disposing of it ends its conversation. */
export function bashTool(options: BashToolOptions): Tool & AsyncDisposable {
  const session = new ShellSession(options);
  // Alone, it has no tools beside it that could read or stop a background command.
  return Object.assign(defineBash(options, session, false), {
    [Symbol.asyncDispose]: () => session[Symbol.asyncDispose](),
  });
}

/** `Bash`, `BashOutput` and `KillShell`, for one conversation. */
export function shellTools(options: BashToolOptions, session: ShellSession): Tool[] {
  return [defineBash(options, session, true), ...backgroundTools(session.background)];
}

function defineBash(options: BashToolOptions, session: ShellSession, hasBackground: boolean): Tool {
  const { confirmShell, timeout: usualTimeout = DEFAULT_SHELL_TIMEOUT } = options;
  const runner = new CommandRunner(options, session);
  const cwd = runner.jail.workspace;
  return defineTool({
    name: 'Bash',
    annotations: effectsOf(options),
    description: describe(options, hasBackground),
    inputSchema: hasBackground ? withBackground() : inputSchema(),
    touches: ({ command }) => [{ kind: 'command', command }],
    async run({ command, timeout: asked, run_in_background }: z.output<ReturnType<typeof withBackground>>, { signal }) {
      if (confirmShell && (await untilAborted(confirmShell(command, { cwd, signal }), signal)) !== true) {
        const message =
          'The user rejected this command, so it was not run. Do not try it again: ask what to do instead.';
        return toolError(message, { code: 'command-declined' });
      }
      const timeout = run_in_background ? asked : Math.min(asked ?? usualTimeout, Math.max(MAX_TIMEOUT, usualTimeout));
      const run = (control: ProcessControl): Promise<CommandOutcome> =>
        runner.run([bashProgram(), '-c', '--', command], cwd, { ...control, timeout });
      const report = (output: CommandOutput, outcome: CommandOutcome | undefined): ToolResult =>
        resultOf(output, outcome, timeout, (text) =>
          outcome ? explainDenials(runner.jail, options, { outcome, command, output: text }) : [],
        );
      if (run_in_background) {
        const id = await session.background.start(run, report);
        return {
          content: `The command is running in the background as ${id}. Read its output with BashOutput, and stop it with KillShell.`,
          isError: false,
          details: { id },
        };
      }
      const output = new CommandOutput();
      return report(output, await run({ onStdout: (chunk) => output.add(chunk), signal }));
    },
  });
}

/** Without an outcome, the command is still running. */
function resultOf(
  output: CommandOutput,
  outcome: CommandOutcome | undefined,
  timeout: number | undefined,
  explain: (text: string) => string[],
): ToolResult {
  const { exitCode, killedBy, notes = [], undone = [] } = outcome ?? {};
  const { text, truncated } = output.finish();
  const content = withNotes(
    text,
    truncated && 'The middle of the output is left out. Narrow it with grep, head or tail.',
    killedBy === 'timeout' && `The command timed out after ${timeout} ms, and all its processes were killed.`,
    killedBy === 'abort' && 'The command was aborted, and all its processes were killed.',
    !killedBy && Boolean(exitCode) && `Exit code ${exitCode}`,
    ...explain(text),
  );
  const code = [
    killedBy && { timeout: 'timed-out', abort: 'aborted' }[killedBy],
    notes.length + undone.length > 0 && 'change-undone',
    Boolean(exitCode) && 'command-failed',
  ].find(Boolean);
  return {
    content: content || '(no output)',
    isError: Boolean(code),
    details: { exitCode, killedBy, truncated, ...(code && { code }) },
  };
}

/** Only in our own sandbox is a command's reach known. */
function effectsOf({ sandbox, network, write, packageDirectory }: BashToolOptions): ToolAnnotations {
  if (sandbox || network) return EFFECTS.anything;
  return write || packageDirectory ? EFFECTS.changes : EFFECTS.reads;
}

function describe(options: BashToolOptions, hasBackground: boolean): string {
  const { sandbox, write, network, packageDirectory } = options;
  const ending = `Its processes end with the call${hasBackground ? ', so start a server with run_in_background' : ''}.`;
  const general = `Runs a bash command in the workspace and returns its output. Each call starts a new shell, with no input. ${ending}`;
  if (sandbox === 'none') return general;
  const files = write ? 'read and write the workspace' : 'read the workspace but not change it';
  const scratch = sandbox
    ? ''
    : ` ${usesBubblewrap(options) ? '/tmp' : '$TMPDIR'} and $HOME are private, and last until the conversation ends.`;
  const kept = packageDirectory ? ' What is installed in ~/.local lasts longer.' : '';
  const domains =
    typeof network === 'object' && network.length > 0 ? `The network reaches only ${network.join(', ')}.` : undefined;
  const reach =
    network === true
      ? 'The network is open.'
      : (domains ?? 'There is no network, but commands can call each other on localhost.');
  return `${general} It is sandboxed: it can ${files}.${scratch}${kept} ${reach}`;
}
