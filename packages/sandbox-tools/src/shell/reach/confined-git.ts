// The host asks git about a repository only inside a sandbox, since a repository's configuration can name programs.
import { randomUUID } from 'node:crypto';
import { closeSync, openSync, unlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BubblewrapRequest } from '../bubblewrap/request.ts';
import { hostFolder } from '../process/host-folder.ts';
import type { ProcessControl, ProcessEnd } from '../process/run-process.ts';

const TIMEOUT = 60_000;

/** Git, with nothing that would make it run a program or see another history than the true one. */
export const GIT = 'git --no-replace-objects --literal-pathspecs -c safe.directory=* -c core.fsmonitor=false'.split(
  ' ',
);

/** Runs a request in the conversation's sandbox. */
export type RunConfined = (request: BubblewrapRequest, control: ProcessControl) => Promise<ProcessEnd>;

/** Runs a program of our own choosing, and returns its output, or nothing if it fails. */
export type Ask = (command: string[], options?: AskOptions) => Promise<string | undefined>;

interface AskOptions extends Pick<BubblewrapRequest, 'binds'> {
  cwd?: string;
  input?: string;
  /** Takes the output as it comes, in place of the result. */
  onStdout?(chunk: Buffer): void;
}

/** Asks in a sandbox that sees what `request` sees, changes no root and has no network. */
export function asking(run: RunConfined, request: Omit<BubblewrapRequest, 'command'>, signal?: AbortSignal): Ask {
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

/** The items of a list that a program has printed. */
export function itemsOf(output: string | undefined, separator = '\0'): string[] {
  return output?.split(separator).filter(Boolean) ?? [];
}

function descriptorOf(text: string): number {
  const path = join(hostFolder(), `input-${randomUUID()}`);
  writeFileSync(path, text);
  const fd = openSync(path, 'r');
  unlinkSync(path);
  return fd;
}
