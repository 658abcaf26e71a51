import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { StringDecoder } from 'node:string_decoder';
import type { AiIgnorePolicy } from '@skillbelt/policy';
import { AI_IGNORE_FILE, matchAiIgnore } from '@skillbelt/policy/internal/aiignore';
import {
  isFolder,
  lstatIfExists,
  realPathOrSpelling,
  relativeInside,
  toPosixPath,
} from '@skillbelt/policy/internal/paths';
import { gitFoldersOf, repositoryOf } from '../../jail/git-paths.ts';
import type { Jail } from '../../jail/jail.ts';
import { remembered } from '../../remembered.ts';
import { isCovered } from '../path-sets.ts';
import { changeStamp, keepsChangeTimes } from './change-stamp.ts';
import { policyKey } from './ignored-paths.ts';

const MAX_COMMITS = 2000;

/** A repository whose objects would give a command an ignored file. */
export interface GitLeak {
  cause: string;
  gitFolders: string[];
  objects: string[];
}

/** Runs git and says whether it succeeded. It runs confined, since a repository's configuration can name programs. */
export type RunGit = (command: string[], cwd: string, onStdout: (chunk: Buffer) => void) => Promise<boolean>;

/** One way to have git name the files that it holds. */
interface Listing {
  /** How a cause words it: git "tracks" a file. */
  verb: string;
  args: string[];
  /** What in a git folder must change for the list to change. */
  inputs: string[];
}

const GIT = 'git -c safe.directory=* -c core.fsmonitor=false -c diff.relative=true'.split(' ');
/** `-c` adds the files that a merge itself brought in. */
const HISTORY = 'log --all --reflog --root -c --no-renames --no-show-signature --name-only --format= -z'.split(' ');
const LISTINGS: Listing[] = [
  { verb: 'tracks', args: ['ls-files', '-z'], inputs: ['index'] },
  { verb: 'has committed', args: [...HISTORY, `-${MAX_COMMITS}`], inputs: ['HEAD', 'packed-refs', 'refs', 'reftable'] },
];

/** What a listing last showed, and the stamp of its inputs then. */
interface Answer {
  stamp?: string | undefined;
  cause?: string | undefined;
}

const answers = new Map<string, Answer>();
const MAX_ANSWERS = 256;

/** The repositories, at or in the workspace, whose objects must be hidden. */
export async function gitLeaks(
  jail: Jail,
  policy: AiIgnorePolicy | undefined,
  nested: string[],
  readable: string[],
  runGit: RunGit,
): Promise<GitLeak[]> {
  if (!policy) return [];
  const roots = new Set(readable);
  const leaks: GitLeak[] = [];
  for (const top of new Set([repositoryOf(jail.workspace) ?? [], nested].flat())) {
    const gitFolders = gitFoldersOf(top)
      .filter(isFolder)
      .map(realPathOrSpelling)
      .filter((folder) => isCovered(folder, roots));
    const objects = gitFolders.flatMap((folder) => [join(folder, 'objects'), join(folder, 'lfs')]).filter(isFolder);
    if (objects.length === 0) continue;
    const cwd = relativeInside(jail.workspace, top) ? top : jail.workspace;
    const causes = await Promise.all(
      LISTINGS.map((listing) => findCause(listing, { policy, cwd, gitFolders, runGit })),
    );
    const cause = causes.find(Boolean);
    const reachable = objects.map(realPathOrSpelling).filter((path) => isCovered(path, roots));
    if (cause) leaks.push({ cause, gitFolders, objects: reachable });
  }
  return leaks;
}

/** Why a listing shows that the objects must be hidden, if it does. Git runs only when the answer can have changed. */
async function findCause(
  { verb, args, inputs }: Listing,
  { policy, cwd, gitFolders, runGit }: { policy: AiIgnorePolicy; cwd: string; gitFolders: string[]; runGit: RunGit },
): Promise<string | undefined> {
  const answer = remembered(answers, `${verb} ${cwd} ${policyKey(policy)}`, (): Answer => ({}), MAX_ANSWERS);
  const stamps = gitFolders.flatMap((folder) => inputs.flatMap((name) => stampsBelow(join(folder, name))));
  const stamp = stamps.every(Boolean) && gitFolders.every(keepsChangeTimes) ? stamps.join() : undefined;
  if (stamp !== undefined && stamp === answer.stamp) return answer.cause;

  const way = toPosixPath(relativeInside(policy.realWorkspace, cwd) ?? '');
  const decoder = new StringDecoder();
  let pending = '';
  let line: number | undefined;
  const succeeded = await runGit([...GIT, ...args], cwd, (chunk) => {
    const files = (pending + decoder.write(chunk)).split('\0');
    pending = files.pop() ?? '';
    for (const file of files) if (file) line ??= matchAiIgnore(policy, way ? `${way}/${file}` : file, false).line;
  });
  if (!succeeded) return `\`git ${args[0]}\` failed, so they may hold a file that ${AI_IGNORE_FILE} excludes`;
  answer.stamp = stamp;
  answer.cause = line ? `git ${verb} a file that ${AI_IGNORE_FILE} line ${line} excludes` : undefined;
  return answer.cause;
}

/** Git replaces a branch's file to change it, which shows in the folder's change time. */
function stampsBelow(path: string): (string | undefined)[] {
  const stats = lstatIfExists(path);
  if (!stats) return ['missing'];
  const folders = stats.isDirectory()
    ? readdirSync(path, { withFileTypes: true }).filter((entry) => entry.isDirectory())
    : [];
  return [changeStamp(stats), ...folders.flatMap(({ name }) => stampsBelow(join(path, name)))];
}
