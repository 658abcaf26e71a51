// The host asks git about a repository only inside a sandbox, since a repository's configuration can name programs.
import { randomUUID } from 'node:crypto';
import { closeSync, openSync, unlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BubblewrapRequest, SandboxSetup } from '../bubblewrap/request.ts';
import { hostFolder } from '../process/host-folder.ts';
import type { ProcessControl, ProcessEnd } from '../process/run-process.ts';

const TIMEOUT = 60_000;

/** The start of a git command line, with options that keep git from running other programs or showing a rewritten history. */
export const GIT = 'git --no-replace-objects --literal-pathspecs -c safe.directory=* -c core.fsmonitor=false'.split(
  ' ',
);

/** Runs a request in the conversation's sandbox. */
export type RunConfined = (request: BubblewrapRequest, control: ProcessControl) => Promise<ProcessEnd>;

/** Runs one of the host's own commands in a sandbox. It returns the output, or `undefined` if the command fails. */
export type Query = (command: string[], options?: QueryOptions) => Promise<string | undefined>;

interface QueryOptions extends Pick<BubblewrapRequest, 'binds'> {
  cwd?: string;
  input?: string;
  /** Takes the output as it comes, in place of the result. */
  onStdout?(chunk: Buffer): void;
}

/** Returns a `Query` whose sandbox sees what `request` sees, but cannot write any root and has no network. */
export function queryIn(run: RunConfined, request: SandboxSetup, signal?: AbortSignal): Query {
  const env = { PATH: request.env.PATH ?? '', GIT_GRAFT_FILE: '/dev/null/none' };
  return async (command, { input, onStdout, ...more } = {}) => {
    const chunks: Buffer[] = [];
    using stack = new DisposableStack();
    const { exitCode } = await run(
      { ...request, command, env, writable: [], readOnly: [], network: false, ...more },
      {
        onStdout: onStdout ?? ((chunk) => chunks.push(chunk)),
        onStderr: () => undefined,
        stdin: input === undefined ? undefined : stack.adopt(descriptorOf(input), closeSync),
        timeout: TIMEOUT,
        signal,
      },
    );
    return exitCode === 0 ? String(Buffer.concat(chunks)) : undefined;
  };
}

/** Splits a program's output into its items. */
export function itemsOf(output: string | undefined, separator = '\0'): string[] {
  return output?.split(separator).filter(Boolean) ?? [];
}

/** Returns a file descriptor from which `text` can be read. */
function descriptorOf(text: string): number {
  const path = join(hostFolder(), `input-${randomUUID()}`);
  writeFileSync(path, text);
  const fd = openSync(path, 'r');
  unlinkSync(path);
  return fd;
}
