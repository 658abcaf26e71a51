import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { StringDecoder } from 'node:string_decoder';
import type { AiIgnorePolicy } from '@skillbelt/policy';
import {
  AI_IGNORE_FILE,
  isFolder,
  lstatIfExists,
  matchAiIgnore,
  realPathOrSpelling,
  relativeInside,
  toPosixPath,
} from '@skillbelt/policy/internal';
import { gitFoldersOf, repositoryOf } from '../../jail/git-paths.ts';
import type { Jail } from '../../jail/jail.ts';
import { isCovered } from '../path-sets.ts';
import { changeStamp, keepsChangeTimes } from './change-stamp.ts';
import { policyKey } from './ignored-paths.ts';
import { remembered } from './remembered.ts';

const MAX_COMMITS = 2000;

/** A repository whose objects would give a command an ignored file. */
export interface GitLeak {
  cause: string;
  gitFolders: string[];
  objects: string[];
}

/** Runs git and says whether it succeeded. It runs confined, since a repository's configuration can name programs. */
export type RunGit = (command: string[], cwd: string, onStdout: (chunk: Buffer) => void) => Promise<boolean>;

/** Where git names the files that it holds, and the files in a git folder whose change can alter the answer. */
const LISTINGS = [
  { verb: 'tracks', args: ['ls-files', '-z'], inputs: ['index'] },
  {
    verb: 'has committed',
    args: [
      'log',
      '--all',
      '--reflog',
      '--root',
      '--no-renames',
      '--no-show-signature',
      '--name-only',
      '--format=',
      '-z',
      `-${MAX_COMMITS}`,
    ],
    inputs: ['HEAD', 'packed-refs', 'refs', 'reftable'],
  },
];

interface Answer {
  stamp?: string | undefined;
  cause?: string | undefined;
}

const answers = new Map<string, Answer>();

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
    const cause = await findCause(
      policy,
      relativeInside(jail.workspace, top) ? top : jail.workspace,
      gitFolders,
      runGit,
    );
    if (cause)
      leaks.push({
        cause,
        gitFolders,
        objects: objects.map(realPathOrSpelling).filter((path) => isCovered(path, roots)),
      });
  }
  return leaks;
}

async function findCause(
  policy: AiIgnorePolicy,
  cwd: string,
  gitFolders: string[],
  runGit: RunGit,
): Promise<string | undefined> {
  const way = toPosixPath(relativeInside(policy.realWorkspace, cwd) ?? '');
  for (const { verb, args, inputs } of LISTINGS) {
    const answer = remembered(answers, `${verb} ${cwd} ${policyKey(policy)}`, (): Answer => ({}), 256);
    const stamps = gitFolders.flatMap((folder) => inputs.flatMap((name) => stampsBelow(join(folder, name))));
    const stamp = stamps.every(Boolean) && gitFolders.every(keepsChangeTimes) ? stamps.join() : undefined;
    if (stamp === undefined || stamp !== answer.stamp) {
      const decoder = new StringDecoder();
      let pending = '';
      let line: number | undefined;
      const git = ['git', '-c', 'safe.directory=*', '-c', 'core.fsmonitor=false', '-c', 'diff.relative=true', ...args];
      const succeeded = await runGit(git, cwd, (chunk) => {
        const files = (pending + decoder.write(chunk)).split('\0');
        pending = files.pop() ?? '';
        for (const file of files) if (file) line ??= matchAiIgnore(policy, way ? `${way}/${file}` : file, false).line;
      });
      if (!succeeded) return `\`git ${args[0]}\` failed, so they may hold a file that ${AI_IGNORE_FILE} excludes`;
      Object.assign(answer, {
        stamp,
        cause: line && `git ${verb} a file that ${AI_IGNORE_FILE} line ${line} excludes`,
      });
    }
    if (answer.cause) return answer.cause;
  }
  return undefined;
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
