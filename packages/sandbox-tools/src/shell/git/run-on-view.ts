import { statfsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { isFolder, realPathIfPossible, repositoryTop } from '@skillbelt/policy/internal/paths';
import type { SandboxSetup } from '../bubblewrap/request.ts';
import { isCovered } from '../path-sets.ts';
import type { RunConfined } from '../reach/confined-git.ts';
import type { PrivateView } from './private-view.ts';
import { NoOverlay } from './refusal.ts';

/** The arguments that make git's index learn the times and inodes of unchanged files. */
export const REFRESH_INDEX = ['update-index', '-q', '--unmerged', '--refresh'];
const MAX_OUTPUT_BYTES = 64 * 1024 * 1024;
const NOT_COPIED = 125;

/**
 * Prepares the view, and then runs git. It takes two lists, each ended by `--`. The first has the repositories with
 * stand-ins, whose indexes it refreshes. The second has the folders that git will rename: it copies those into the upper
 * layer, since an overlay cannot rename a folder of a lower one.
 */
const LAUNCHER = `
while [[ $1 != -- ]]; do "$0" -C "$1" ${REFRESH_INDEX.join(' ')} &>/dev/null </dev/null; shift; done; shift
while [[ $1 != -- ]]; do mv -T "$1" "$1.$$" && mv -T "$1.$$" "$1" || exit ${NOT_COPIED}; shift; done; shift
exec "$0" "$@"`;

/** One use of git by a shell command. */
export interface GitCall {
  cwd: string;
  env: Record<string, string>;
  args: string[];
  subcommand: string;
  /** Whether the subcommand only reads, as `status` does. Its view is then thrown away. */
  onlyReads: boolean;
  /** Whether the caller sends git's two output streams to the same place. */
  mergesStreams: boolean;
  stdin?: number | undefined;
  signal: AbortSignal;
  /** Throws if the process that called git is gone. */
  requireCallerAlive(): void;
}

/** What git printed, and how it ended. */
export interface GitResult {
  exitCode: number;
  out: Buffer;
  err: Buffer;
}

/** Runs `git` in the sandbox that `request` describes. It throws if git was stopped, since the view may then hold half of its work. */
export async function runOnView(
  git: string,
  call: GitCall,
  view: PrivateView,
  request: SandboxSetup,
  run: RunConfined,
): Promise<GitResult> {
  const withStandIns = new Set([...view.tracked].flatMap((path) => repositoryTop(dirname(path)) ?? []));
  const command = [
    'bash',
    '-pc',
    LAUNCHER,
    git,
    ...withStandIns,
    '--',
    ...foldersToMove(call, view),
    '--',
    ...call.args,
  ];
  const [out, err]: [Buffer[], Buffer[]] = [[], []];
  const overflow = new AbortController();
  let size = 0;
  const into =
    (chunks: Buffer[]) =>
    (chunk: Buffer): void => {
      size += chunk.length;
      if (size > MAX_OUTPUT_BYTES) overflow.abort();
      else chunks.push(chunk);
    };
  const { exitCode, killedBy } = await run(
    { ...request, command, cwd: call.cwd, env: call.env },
    {
      onStdout: into(out),
      onStderr: call.mergesStreams ? undefined : into(err),
      stdin: call.stdin,
      signal: AbortSignal.any([call.signal, overflow.signal]),
    },
  );
  const result = { exitCode, out: Buffer.concat(out), err: Buffer.concat(err) };
  const errors = call.mergesStreams ? result.out : result.err;
  if (overflow.signal.aborted) throw new Error('it printed more than 64 MiB');
  if (exitCode === 1 && /^bwrap: .*overlay/.test(String(errors.subarray(0, 500))))
    throw new NoOverlay(String(errors).trim());
  if (exitCode === NOT_COPIED && call.subcommand === 'mv')
    throw new Error('the folder holds a file that cannot be moved');
  if (killedBy || (exitCode > 129 && exitCode < 160)) throw new Error('it was killed');
  const { bavail, ffree, files } = statfsSync(view.folder);
  const isFull = exitCode !== 0 && (bavail === 0 || (files > 0 && ffree === 0));
  if (
    isFull ||
    /^(?:error|fatal|warning): .*(?:No space left on device|Disk quota exceeded)/m.test(
      String(errors.subarray(-65_536)),
    )
  ) {
    throw new Error('there is no space left on the device that holds the temporary folder');
  }
  return result;
}

/** The folders that `git mv` is to rename. A repository cannot be moved. */
function foldersToMove({ subcommand, args, cwd }: GitCall, { overlays }: PrivateView): string[] {
  if (subcommand !== 'mv') return [];
  const position = args.indexOf('mv');
  const folder = args
    .slice(0, position)
    .reduce((from, arg, index) => (args[index - 1] === '-C' ? resolve(from, arg) : from), cwd);
  const sources = args.slice(position + 1, -1).map((arg) => realPathIfPossible(resolve(folder, arg)));
  return sources.filter(
    (path) => isFolder(path) && isCovered(dirname(path), new Set(overlays.keys())) && !isFolder(join(path, '.git')),
  );
}
