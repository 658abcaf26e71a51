import { readdirSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { StringDecoder } from 'node:string_decoder';
import type { IgnoreRules } from '@skillbelt/policy/internal/aiignore';
import {
  changeStamp,
  isFolder,
  keepsChangeTimes,
  lstatIfExists,
  realPathIfPossible,
  relativeInside,
} from '@skillbelt/policy/internal/paths';
import { gitFoldersOf } from '../../jail/git-paths.ts';
import { remembered } from '../../remembered.ts';
import { isCovered } from '../path-sets.ts';
import { GIT, type Query } from './confined-git.ts';

const MAX_COMMITS = 2000;

/** A repository whose objects would give a command an ignored file. */
export interface GitLeak {
  cause: string;
  gitFolders: string[];
  objects: string[];
}

/** A git command that lists the files that git holds. */
interface Listing {
  /** The verb for the message, as in "git tracks a file that…". */
  verb: string;
  args: string[];
  /** The entries of a git folder that the list depends on. */
  inputs: string[];
}

/** `-c` adds the files that a merge itself brought in. */
const HISTORY =
  'log --all --reflog --root -c --relative --no-renames --no-show-signature --name-only --format= -z'.split(' ');
const LISTINGS: Listing[] = [
  { verb: 'tracks', args: ['ls-files', '-z'], inputs: ['index'] },
  { verb: 'has committed', args: [...HISTORY, `-${MAX_COMMITS}`], inputs: ['HEAD', 'packed-refs', 'refs', 'reftable'] },
];

/** The cached result of a listing, with the change stamp that its inputs had. */
interface Answer {
  stamp?: string | undefined;
  cause?: Promise<string | undefined>;
}

const answers = new Map<string, Answer>();
const MAX_ANSWERS = 256;

/** What decides whether a repository leaks. */
export interface LeakCheck {
  rules: IgnoreRules;
  /** Differs whenever the `.aiignore` rules do. */
  rulesKey: string;
  readable: readonly string[];
  query: Query;
}

/** The repositories, among those at `workTrees`, that hold a file which an `.aiignore` names. */
export async function gitLeaks(workTrees: Iterable<string>, check: LeakCheck): Promise<GitLeak[]> {
  const roots = new Set(check.readable);
  const { realWorkspace } = check.rules.policy;
  const leaks: GitLeak[] = [];
  for (const top of workTrees) {
    const gitFolders = gitFoldersOf(top)
      .filter(isFolder)
      .map(realPathIfPossible)
      .filter((folder) => isCovered(folder, roots));
    const objects = gitFolders.flatMap((folder) => [join(folder, 'objects'), join(folder, 'lfs')]).filter(isFolder);
    if (objects.length === 0) continue;
    const cwd = isCovered(top, roots) || !relativeInside(top, realWorkspace) ? top : realWorkspace;
    const causes = await Promise.all(LISTINGS.map((listing) => rememberedCause(listing, cwd, gitFolders, check)));
    const cause = causes.find(Boolean);
    const reachable = objects.map(realPathIfPossible).filter((path) => isCovered(path, roots));
    if (cause) leaks.push({ cause, gitFolders, objects: reachable });
  }
  return leaks;
}

/** Git runs only when the answer can have changed, and once for all the commands that start together. */
async function rememberedCause(
  listing: Listing,
  cwd: string,
  gitFolders: string[],
  check: LeakCheck,
): Promise<string | undefined> {
  const answer = remembered(answers, `${listing.verb} ${cwd} ${check.rulesKey}`, (): Answer => ({}), MAX_ANSWERS);
  const stamps = gitFolders.flatMap((folder) => listing.inputs.flatMap((name) => stampsBelow(join(folder, name))));
  const stamp = stamps.every(Boolean) && gitFolders.every(keepsChangeTimes) ? stamps.join() : undefined;
  if (stamp === undefined || stamp !== answer.stamp)
    Object.assign(answer, { stamp, cause: findCause(listing, cwd, check) });
  try {
    return await answer.cause;
  } catch (error) {
    answer.stamp = undefined;
    if (error instanceof ListingFailed) return error.message;
    throw error;
  }
}

class ListingFailed extends Error {}

/** Runs a listing. If it has an ignored file, this returns the reason to hide the objects. */
async function findCause(
  { verb, args }: Listing,
  cwd: string,
  { rules, query }: LeakCheck,
): Promise<string | undefined> {
  const decoder = new StringDecoder();
  let pending = '';
  let cause: string | undefined;
  const onStdout = (chunk: Buffer): void => {
    const files = (pending + decoder.write(chunk)).split('\0');
    pending = files.pop() ?? '';
    for (const file of cause ? [] : files.filter(Boolean)) {
      const path = `${cwd}/${file}`;
      const decision = rules.at(dirname(path)).judge(file.slice(file.lastIndexOf('/') + 1), false);
      if (decision?.source !== 'aiignore') continue;
      const rule = decision.file ? relative(rules.policy.realWorkspace, decision.file) : '.aiignore';
      cause ??= `git ${verb} a file that ${rule} line ${decision.line} excludes`;
    }
  };
  if ((await query([...GIT, ...args], { cwd, onStdout })) !== undefined) return cause;
  throw new ListingFailed(`\`git ${args[0]}\` failed, so they may hold a file that .aiignore excludes`);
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
