import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { devNull } from 'node:os';
import { SkillbeltError } from '@skillbelt/policy';
import { errorCode } from '@skillbelt/policy/internal/errors';
import type { FetchOptions } from './fetch-context.ts';

/** Inside a git hook, these would point git at the user's own repository. */
const REPOSITORY_VARIABLE =
  /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|NAMESPACE|PREFIX|SHALLOW_FILE|GRAFT_FILE|QUARANTINE_PATH|.*OBJECT_DIRECTOR.*)$/;
const SETTINGS = [`core.hooksPath=${devNull}`, 'maintenance.auto=false', 'gc.auto=0', 'protocol.ext.allow=never'];
const PROGRESS = /^(remote: )?(\w+ (objects|deltas):|Total \d)/;
const MAX_OUTPUT_BYTES = 2 ** 31 - 1;
const MAX_ERROR_LENGTH = 4096;

/** Runs a git command that works in `repository` alone, and returns its output. */
export function readGit(repository: string, args: string[], input?: string): Buffer {
  const options = { env: environment(), input, maxBuffer: MAX_OUTPUT_BYTES };
  const { error, status, stdout, stderr } = spawnSync('git', command(repository, args), options);
  if (error || status !== 0) throw failure(error, String(stderr));
  return stdout;
}

/** Runs a git command without blocking, and returns its output. Git asks for credentials itself, at the terminal. */
export async function runGit(
  repository: string,
  args: string[],
  { signal, onProgress, input }: FetchOptions & { input?: string },
): Promise<Buffer> {
  const child = spawn('git', command(repository, args), { env: environment(), signal });
  const output: Buffer[] = [];
  let errors = '';
  // A git that ends before it has read its input also exits with an error, which says more.
  child.stdin.on('error', () => child.stdin.destroy()).end(input);
  child.stdout.on('data', (chunk: Buffer) => output.push(chunk));
  child.stderr.setEncoding('utf8').on('data', (text: string) => {
    errors = (errors + text).slice(-MAX_ERROR_LENGTH);
    const line = text.split(/[\r\n]/).findLast((each) => PROGRESS.test(each));
    if (line) onProgress?.(line.trim(), true);
  });
  const [status] = await once(child, 'close').catch((error: Error) => {
    signal?.throwIfAborted();
    throw failure(error, errors);
  });
  if (status !== 0) throw failure(undefined, errors);
  return Buffer.concat(output);
}

function command(repository: string, args: string[]): string[] {
  return [`--git-dir=${repository}`, ...SETTINGS.flatMap((setting) => ['-c', setting]), ...args];
}

function environment(): NodeJS.ProcessEnv {
  const inherited = Object.entries(process.env).filter(([name]) => !REPOSITORY_VARIABLE.test(name));
  // Git's messages are matched in English.
  return { ...Object.fromEntries(inherited), LANGUAGE: 'en' };
}

function failure(cause: Error | undefined, errors: string): SkillbeltError {
  if (errorCode(cause) === 'ENOENT') {
    return new SkillbeltError('git-missing', 'git is not on the PATH. Install it to get skills from a repository.');
  }
  const lines = errors.split(/[\r\n]/).filter((line) => line.trim() !== '' && !PROGRESS.test(line));
  const message = cause?.message ?? lines.join(' ').replace(/(https?:\/\/)[^\s/]*@/g, '$1');
  return new SkillbeltError('git-failed', message);
}
