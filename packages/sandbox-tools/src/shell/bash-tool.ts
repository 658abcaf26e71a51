import { stripVTControlCharacters } from 'node:util';
import { z } from 'zod';
import type { AccessOptions } from '../jail/options.ts';
import { HeadAndTail } from '../output/head-and-tail.ts';
import { withNotes } from '../output/truncate.ts';
import { defineTool, type Tool, toolError } from '../tool.ts';
import { untilAborted } from '../until-aborted.ts';
import { CommandRunner } from './command-runner.ts';
import { explainDenials } from './explain-denials.ts';
import { bashProgram } from './host-programs.ts';
import { DEFAULT_SHELL_TIMEOUT, type ShellOptions } from './shell-options.ts';

/** Sees each command before it runs. Only `true` lets it. */
export type ConfirmShell = (
  command: string,
  context: { cwd: string; signal?: AbortSignal | undefined },
) => boolean | Promise<boolean>;

/** What `Bash` may reach, and who approves its commands. */
export interface BashToolOptions extends AccessOptions, ShellOptions {
  confirmShell?: ConfirmShell | undefined;
}

const MAX_TIMEOUT = 600_000;
/** Linux passes no longer argument to a program. */
const MAX_COMMAND_BYTES = 128 * 1024 - 1;
const MAX_COMMAND_OUTPUT_BYTES = 30_000;

const inputSchema = z.object({
  command: z
    .string()
    .min(1)
    .refine((command) => !command.includes('\0'), 'A command cannot hold a NUL character.')
    .refine((command) => Buffer.byteLength(command) <= MAX_COMMAND_BYTES, 'A command must be under 128 KiB.'),
  timeout: z.number().positive().optional().describe('Milliseconds before the command is killed'),
});

/** `Bash`: one command in an OS sandbox, with no more reach than the file tools. */
export function bashTool(options: BashToolOptions): Tool {
  const { confirmShell, timeout: usualTimeout = DEFAULT_SHELL_TIMEOUT } = options;
  const runner = new CommandRunner(options);
  const cwd = runner.jail.workspace;
  return defineTool({
    name: 'Bash',
    description: describe(options),
    inputSchema,
    touches: ({ command }) => [{ kind: 'command', command }],
    async run({ command, timeout: asked = usualTimeout }, { signal }) {
      if (confirmShell && (await untilAborted(confirmShell(command, { cwd, signal }), signal)) !== true) {
        return toolError(
          'The user rejected this command, so it was not run. Do not try it again: ask what to do instead.',
        );
      }
      const timeout = Math.min(asked, Math.max(MAX_TIMEOUT, usualTimeout));
      const collected = new HeadAndTail(MAX_COMMAND_OUTPUT_BYTES);
      const onStdout = (chunk: Buffer): void => collected.add(chunk);
      const outcome = await runner.run([bashProgram(), '-c', '--', command], cwd, { onStdout, timeout, signal });
      const { exitCode, killedBy, notes } = outcome;
      const { truncated } = collected;
      const output = stripVTControlCharacters(collected.text()).trimEnd();
      const content = withNotes(
        output,
        truncated && 'The middle of the output is left out. Narrow it with grep, head or tail.',
        killedBy === 'timeout' && `The command timed out after ${timeout} ms, and all its processes were killed.`,
        killedBy === 'abort' && 'The command was aborted, and all its processes were killed.',
        !killedBy && exitCode !== 0 && `Exit code ${exitCode}`,
        ...explainDenials(runner.jail, outcome, command, output),
        options.sandbox !== 'none' &&
          /read-only file system|resource busy/i.test(output) &&
          'The sandbox keeps that path as it is. Write somewhere else, or ask the user to make this change.',
      );
      const isError = exitCode !== 0 || killedBy !== undefined || notes.length > 0;
      return { content: content || '(no output)', isError, details: { exitCode, killedBy, truncated } };
    },
  });
}

function describe({ sandbox, write, network }: BashToolOptions): string {
  const general =
    'Runs a bash command in the workspace and returns its output. Each call starts afresh, with no input; background processes end with it.';
  if (sandbox === 'none') return general;
  const files = write ? 'read and write the workspace' : 'read the workspace but not change it';
  const domains =
    typeof network === 'object' && network.length > 0 ? `The network reaches only ${network.join(', ')}.` : undefined;
  const reach = network === true ? 'The network is open.' : (domains ?? 'There is no network.');
  return `${general} It is sandboxed: it can ${files}, and $TMPDIR is emptied after each call. ${reach}`;
}
