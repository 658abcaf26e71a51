import { mkdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { SkillbeltError } from '@skillbelt/policy';
import {
  AI_IGNORE_FILE,
  type EarlierRuleFiles,
  IgnoreRules,
  RULE_FILES,
  readRuleFile,
  redactTokens,
} from '@skillbelt/policy/internal/aiignore';
import { readBounded } from '@skillbelt/policy/internal/limits';
import {
  isFolder,
  isInside,
  lstatIfExists,
  parentsOf,
  realPathOrSpelling,
  repositoryTop,
} from '@skillbelt/policy/internal/paths';
import { gitControlPaths, gitFoldersOf, outsideGitFolder } from '../../jail/git-paths.ts';
import type { Jail } from '../../jail/jail.ts';
import type { AccessOptions } from '../../jail/options.ts';
import type { BubblewrapRequest } from '../bubblewrap/request.ts';
import { commandEnvironment } from '../environment.ts';
import { isCovered, outermost } from '../path-sets.ts';
import type { HiddenPath } from '../sandbox.ts';
import type { Scratch } from '../scratch/scratch.ts';
import type { ShellOptions } from '../shell-options.ts';
import { asking, type RunConfined } from './confined-git.ts';
import { type GitLeak, gitLeaks } from './git-leaks.ts';
import { ignoring, userGitSettings } from './git-settings.ts';
import { type MoreRoots, usableRoots, visiblePrograms } from './roots.ts';
import { type Survey, type SurveyScope, surveyRoots } from './survey.ts';

const MAX_TOKEN_FILE_BYTES = 1024 * 1024;

/** What a conversation's commands are confined by. */
export interface Confinement {
  jail: Jail;
  options: AccessOptions & ShellOptions;
  more: MoreRoots;
  scratch: Scratch;
  run: RunConfined;
}

/** What a command may reach, as the disk stands at one moment. */
export interface Reach {
  /** Nothing in it is read-only yet. Its `cwd` is the workspace. */
  request: Omit<BubblewrapRequest, 'command'>;
  /** The writable roots in which paths are protected: all but the folder of packages. */
  guarded: string[];
  /** The paths in those that the host or a repository's configuration protects. They may be missing. */
  named: string[];
  /** The git folder of a linked worktree or a submodule, where that lies outside the roots. */
  outsideGit: string[];
  /** The tops of the repositories' work trees. */
  tops: string[];
  survey: Survey;
  scope: SurveyScope;
  /** The files that hold tokens, and their text without those. */
  redacted: Map<string, string>;
  /** The text of each file of rules in the roots. */
  ruleFiles: EarlierRuleFiles;
  leaks: GitLeak[];
}

/** Works out what a command may reach. Call it afresh for each one. */
export async function findReach(confinement: Confinement, signal: AbortSignal | undefined): Promise<Reach> {
  const { jail, options, more, run } = confinement;
  const { workspace } = jail;
  for (const folder of more.packages) mkdirSync(folder, { recursive: true });
  const guarded = usableRoots([...jail.writableRoots(), ...more.writable]);
  const deep = usableRoots([...jail.readableRoots(), ...guarded]);
  const surveyed = usableRoots([...deep, ...more.readable]).filter(isFolder);
  const outsideGit = deep
    .flatMap((root) => outsideGitFolder(root) ?? [])
    .filter((path) => !isCovered(path, new Set(surveyed)));
  const writable = usableRoots([...guarded, ...more.packages]);
  const readable = usableRoots([...deep, ...more.readable, ...writable, ...outsideGit]);
  const base = baseRequest(confinement, readable, writable);

  const { policy } = jail.ignoreRules('read');
  const rules = new IgnoreRules({ ...policy, roots: [...deep, ...surveyed] });
  const shallow = surveyed.filter((root) => !deep.includes(root));
  const scope = { rules, home: realPathOrSpelling(jail.userDirectory), shallow, signal };
  const isOpen = policy.sources === 'none' && guarded.length === 0 && !policy.withheld?.some(isFolder);
  // A root below a shallow one is looked at by itself.
  const [survey, git] = await Promise.all([
    surveyRoots(isOpen ? [] : [...shallow, ...deep], scope),
    userGitSettings(jail, [workspace, ...writable]),
  ]);
  const hidden = [...survey.hidden, ...linkTargets(survey.hiddenLinks, readable, deep)];
  requireOpen(jail, rules, hidden);

  const pointers = [...survey.gitFolders.filter((path) => basename(path) === '.git'), ...survey.gitPointers];
  const tops = [...new Set([repositoryTop(workspace) ?? [], pointers.map(dirname)].flat())];
  const redacted = redactedFiles(jail, survey, tops, readable);
  const ruleFiles = ruleFilesIn([
    ...parentsOf(workspace).filter((folder) => isInside(policy.top, folder)),
    ...survey.ruleFolders,
  ]);
  const request = {
    ...base,
    hidden,
    files: redacted,
    git: ignoring(git, workspace, [...hidden.map(({ path }) => path), ...redacted.keys()]),
  };

  const ours = [ruleFiles, ...(policy.earlier ?? [])].flatMap((files) =>
    [...files].filter(([path, text]) => text && basename(path) === AI_IGNORE_FILE),
  );
  const given = policy.path ? [] : policy.rules;
  const mayLeak = policy.sources !== 'none' && !options.exposeGitObjects && ours.length + given.length > 0;
  const rulesKey = JSON.stringify([[...new Set(ours.map(String))], given]);
  const leaks = mayLeak ? await gitLeaks(tops, { rules, rulesKey, readable, ask: asking(run, request) }) : [];
  const objects = leaks.flatMap((leak) => leak.objects).map((path) => ({ path, isDirectory: true }));
  return {
    request: { ...request, hidden: [...hidden, ...objects] },
    ...{ guarded, named: namedPaths(jail, guarded, tops), outsideGit, tops, survey, scope, redacted, ruleFiles, leaks },
  };
}

/** A request with its roots, programs and variables. Nothing in it is hidden or read-only. */
function baseRequest(
  { jail, options, scratch }: Confinement,
  readable: string[],
  writable: string[],
): Reach['request'] {
  const { tmp, home } = scratch.open(readable);
  const network =
    typeof options.network === 'object' && options.network.length === 0 ? false : (options.network ?? false);
  // A sandbox of the host's own decides for itself what its commands have as a home and a temporary folder.
  const folders = options.sandbox
    ? { home: jail.userDirectory, tmp: process.env.TMPDIR }
    : { home: home.shown, tmp: tmp.shown };
  const env = commandEnvironment({ ...options, network }, folders);
  const visible = visiblePrograms(jail, options, { readable, writable, env, network });
  if (!options.sandbox) env.PATH += `:${home.shown}/.local/bin`;
  return {
    ...{ env, workspace: jail.workspace, cwd: jail.workspace, readable, writable, network, ...visible },
    ...{ readOnly: [], hidden: [], git: { config: '', ignore: '' } },
    scratch: { tmp: tmp.real, home: home.real },
    home: home.shown,
  };
}

/** Nothing can be mounted on a link, so what an ignored link leads to is hidden in its place. */
function linkTargets(links: readonly HiddenPath[], readable: string[], roots: string[]): HiddenPath[] {
  return links.flatMap((link) => {
    const path = realPathOrSpelling(link.path);
    const stats =
      isCovered(path, new Set(readable)) && !roots.some((root) => isInside(path, root)) && lstatIfExists(path);
    return stats && !stats.isSymbolicLink() ? { ...link, link: link.path, path, isDirectory: stats.isDirectory() } : [];
  });
}

/** Refuses a command for which the rules cannot be enforced. */
function requireOpen(jail: Jail, rules: IgnoreRules, hidden: readonly HiddenPath[]): void {
  const decision = rules.at(jail.workspace).judge('any', false);
  if (decision?.unreadable) throw jail.denial(jail.workspace, decision);
  if (!hidden.some(({ path }) => path === jail.workspace)) return;
  throw new SkillbeltError(
    'workspace-unlistable',
    `The command was not run: ${jail.workspace} cannot be listed, or holds a name that is not UTF-8, so the ignore rules cannot be enforced.`,
  );
}

function redactedFiles(jail: Jail, survey: Survey, tops: string[], readable: string[]): Map<string, string> {
  const configs = [...survey.gitFolders, ...tops.flatMap(gitFoldersOf)]
    .flatMap((folder) => [join(folder, 'config'), join(folder, 'config.worktree')])
    .filter((path) => lstatIfExists(path) && jail.hidesTokens(path));
  const redacted = new Map<string, string>();
  for (const path of new Set([...survey.tokenFiles, ...configs].map(realPathOrSpelling))) {
    if (!isCovered(path, new Set(readable)) || !lstatIfExists(path)?.isFile()) continue;
    const text = String(readBounded(path, MAX_TOKEN_FILE_BYTES).bytes);
    const shown = redactTokens(text);
    if (shown !== text) redacted.set(path, shown);
  }
  return redacted;
}

/** The text of the files of rules in some folders. */
export function ruleFilesIn(folders: readonly string[]): Map<string, string> {
  const paths = folders.flatMap((folder) => RULE_FILES.map((name) => join(folder, name)));
  const texts = paths.map((path) => [path, readRuleFile(path)] as const);
  return new Map(
    texts.flatMap(([path, text]) => (text === undefined ? [] : [[path, typeof text === 'string' ? text : '*']])),
  );
}

function namedPaths(jail: Jail, guarded: string[], tops: string[]): string[] {
  if (guarded.length === 0) return [];
  const control = tops
    .filter((top) => !guarded.includes(top) || !jail.writableRoots().includes(top))
    .flatMap((top) => gitControlPaths(top, jail.userDirectory));
  const paths = new Set([...jail.protectedPaths(), ...control, ...control.map(realPathOrSpelling)]);
  const roots = new Set(guarded);
  return outermost([
    ...[...paths].filter((path) => isCovered(path, roots)),
    ...guarded.filter((root) => isCovered(root, paths)),
  ]);
}
