import { mkdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { SkillbeltError } from '@skillbelt/policy';
import { AI_IGNORE_FILE, type EarlierRuleFiles, IgnoreRules } from '@skillbelt/policy/internal/aiignore';
import {
  isFolder,
  isInside,
  lstatIfExists,
  parentsOf,
  realPathIfPossible,
  repositoryTop,
} from '@skillbelt/policy/internal/paths';
import { gitControlPaths, outsideGitFolder } from '../../jail/git-paths.ts';
import type { Jail } from '../../jail/jail.ts';
import type { SandboxSetup } from '../bubblewrap/request.ts';
import { isCovered, outermost } from '../path-sets.ts';
import type { HiddenPath } from '../sandbox.ts';
import { baseRequest } from './base-request.ts';
import { queryIn } from './confined-git.ts';
import type { Confinement } from './confinement.ts';
import { type GitLeak, gitLeaks } from './git-leaks.ts';
import { alsoIgnoring, userGitSettings } from './git-settings.ts';
import { redactedFiles } from './redacted-files.ts';
import { usableRoots } from './roots.ts';
import { ruleFilesIn } from './rule-files.ts';
import { type Survey, type SurveyScope, surveyRoots } from './survey.ts';

/** What a command may reach, given what is on disk at one moment. */
export interface Reach {
  /** The sandbox, with the workspace as its `cwd`. Its ignored paths are hidden, but nothing in it is read-only yet. */
  request: SandboxSetup;
  /** The writable roots in which paths are protected. That is all of them but `packageDirectory`. */
  guardedRoots: string[];
  /** The paths in those roots that the host or a repository's configuration protects. They may be missing. */
  listedPaths: string[];
  /** A `.git` that must not appear, because it would cut the workspace off from its repository's ignore files. */
  forbiddenGitPath: string | undefined;
  /** The git folders of linked worktrees and submodules, where those lie outside the roots. */
  outsideGitFolders: string[];
  /** The top folder of each repository's work tree. */
  workTrees: string[];
  survey: Survey;
  scope: SurveyScope;
  /** The files that hold tokens, each with its text without them. */
  redacted: Map<string, string>;
  /** The text of each ignore file that applies to the roots. */
  ruleFiles: EarlierRuleFiles;
  /** The repositories whose objects are hidden, because they hold an ignored file. */
  leaks: GitLeak[];
}

/** The roots of one command, as real paths. */
interface Roots extends Pick<Reach, 'guardedRoots' | 'outsideGitFolders'> {
  /** The roots that are checked against the ignore rules at every depth. */
  deep: string[];
  /** The folders of the `readable` option, of which only the top is checked. */
  shallow: string[];
  readable: string[];
  writable: string[];
}

/** Works out what a command may reach. The answer depends on the disk, so each command needs its own. */
export async function findReach(confinement: Confinement, signal: AbortSignal | undefined): Promise<Reach> {
  const { jail, options, run } = confinement;
  const { workspace } = jail;
  const { deep, shallow, readable, writable, guardedRoots, outsideGitFolders } = findRoots(confinement);
  const base = baseRequest(confinement, readable, writable);

  const { policy } = jail.ignoreRules('read');
  const rules = new IgnoreRules({ ...policy, roots: [...deep, ...shallow] });
  const scope = { rules, home: realPathIfPossible(jail.userDirectory), shallow, signal };
  const needsSurvey = policy.sources !== 'none' || guardedRoots.length > 0 || policy.withheld?.some(isFolder);
  const [survey, gitSettings] = await Promise.all([
    surveyRoots(needsSurvey ? [...shallow, ...deep] : [], scope),
    userGitSettings(jail, [workspace, ...writable]),
  ]);
  const hidden = [...survey.hidden, ...linkTargets(survey.hiddenLinks, readable, deep)];
  requireEnforceableRules(jail, rules, hidden);

  const workTrees = workTreesIn(survey, workspace);
  const redacted = redactedFiles(jail, survey, workTrees, readable);
  const git = alsoIgnoring(gitSettings, workspace, [...hidden.map(({ path }) => path), ...redacted.keys()]);
  const request = { ...base, hidden, files: redacted, git };

  const enclosingRuleFiles = ruleFilesIn(parentsOf(workspace).filter((folder) => isInside(policy.top, folder)));
  const ruleFiles = new Map([...enclosingRuleFiles, ...ruleFilesIn(survey.ruleFolders)]);
  const rulesKey = options.exposeGitObjects ? undefined : aiIgnoreKey(rules, ruleFiles);
  const leaks = rulesKey ? await gitLeaks(workTrees, { rules, rulesKey, readable, query: queryIn(run, request) }) : [];
  const hiddenObjects = leaks.flatMap(({ objects }) => objects).map((path) => ({ path, isDirectory: true }));

  return {
    request: { ...request, hidden: [...hidden, ...hiddenObjects] },
    guardedRoots,
    listedPaths: listedProtectedPaths(jail, guardedRoots, workTrees),
    forbiddenGitPath: enclosingRuleFiles.size > 0 ? missingGitPath(workspace) : undefined,
    outsideGitFolders,
    workTrees,
    survey,
    scope,
    redacted,
    ruleFiles,
    leaks,
  };
}

function findRoots({ jail, shellRoots }: Confinement): Roots {
  for (const folder of shellRoots.packages) mkdirSync(folder, { recursive: true });
  const guardedRoots = usableRoots([...jail.writableRoots(), ...shellRoots.writable]);
  const deep = usableRoots([...jail.readableRoots(), ...guardedRoots]);
  const surveyed = usableRoots([...deep, ...shellRoots.readable]).filter(isFolder);
  const shallow = surveyed.filter((root) => !deep.includes(root));
  const outsideGitFolders = deep
    .flatMap((root) => outsideGitFolder(root) ?? [])
    .filter((path) => !isCovered(path, new Set(surveyed)));
  const writable = usableRoots([...guardedRoots, ...shellRoots.packages]);
  const readable = usableRoots([...deep, ...shellRoots.readable, ...writable, ...outsideGitFolders]);
  return { deep, shallow, readable, writable, guardedRoots, outsideGitFolders };
}

/** Nothing can be mounted on a link, so the target of an ignored link is hidden instead. */
function linkTargets(links: readonly HiddenPath[], readable: string[], roots: string[]): HiddenPath[] {
  return links.flatMap((link) => {
    const path = realPathIfPossible(link.path);
    const canBeHidden = isCovered(path, new Set(readable)) && !roots.some((root) => isInside(path, root));
    const stats = canBeHidden ? lstatIfExists(path) : undefined;
    return stats && !stats.isSymbolicLink() ? { ...link, link: link.path, path, isDirectory: stats.isDirectory() } : [];
  });
}

/** Refuses the command if the workspace's ignore file cannot be read, or the workspace cannot be listed. */
function requireEnforceableRules(jail: Jail, rules: IgnoreRules, hidden: readonly HiddenPath[]): void {
  const decision = rules.at(jail.workspace).judge('any', false);
  if (decision?.unreadable) throw jail.denial(jail.workspace, decision);
  if (!hidden.some(({ path }) => path === jail.workspace)) return;
  throw new SkillbeltError(
    'workspace-unlistable',
    `The command was not run: ${jail.workspace} cannot be listed, or holds a name that is not UTF-8, so the ignore rules cannot be enforced.`,
  );
}

function workTreesIn(survey: Survey, workspace: string): string[] {
  const dotGits = [...survey.gitFolders.filter((path) => basename(path) === '.git'), ...survey.gitPointers];
  return [...new Set([repositoryTop(workspace) ?? [], dotGits.map(dirname)].flat())];
}

/** A text that changes whenever the `.aiignore` rules do, or `undefined` if there are none. Only they hide git's objects. */
function aiIgnoreKey({ policy }: IgnoreRules, ruleFiles: EarlierRuleFiles): string | undefined {
  const files = [ruleFiles, ...(policy.earlier ?? [])]
    .flatMap((texts) => [...texts])
    .filter(([path, text]) => text && basename(path) === AI_IGNORE_FILE);
  const rulesFromCode = policy.path ? [] : policy.rules;
  if (policy.sources === 'none' || files.length + rulesFromCode.length === 0) return undefined;
  return JSON.stringify([[...new Set(files.map(String))], rulesFromCode]);
}

function missingGitPath(workspace: string): string | undefined {
  const path = join(workspace, '.git');
  return lstatIfExists(path) ? undefined : path;
}

function listedProtectedPaths(jail: Jail, guardedRoots: string[], workTrees: string[]): string[] {
  if (guardedRoots.length === 0) return [];
  // The jail already lists the control files of the repositories that are its own writable roots.
  const controlFiles = workTrees
    .filter((top) => !guardedRoots.includes(top) || !jail.writableRoots().includes(top))
    .flatMap((top) => gitControlPaths(top, jail.userDirectory));
  const paths = new Set([...jail.protectedPaths(), ...controlFiles, ...controlFiles.map(realPathIfPossible)]);
  const roots = new Set(guardedRoots);
  return outermost([
    ...paths.values().filter((path) => isCovered(path, roots)),
    ...guardedRoots.filter((root) => isCovered(root, paths)),
  ]);
}
