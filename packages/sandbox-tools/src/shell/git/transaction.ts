// One git command as a transaction: it runs on a private view, its changes are judged together, and all or none of them
// are written back. So git completes or changes nothing, whatever stops it.
import type { EarlierRuleFiles } from '@skillbelt/policy/internal/aiignore';
import { remembered } from '../../remembered.ts';
import { findBubblewrap } from '../bubblewrap/installation.ts';
import type { SandboxSetup } from '../bubblewrap/request.ts';
import { Guard } from '../guard/guard.ts';
import { isCovered, outermost } from '../path-sets.ts';
import { Queue } from '../process/queue.ts';
import { queryIn, type RunConfined } from '../reach/confined-git.ts';
import type { Reach } from '../reach/reach.ts';
import { folderRuledBy, ruleFilesIn } from '../reach/rule-files.ts';
import { findChanges } from './changes.ts';
import { judgeChanges } from './judge-changes.ts';
import type { AllowedChange } from './judging.ts';
import { PrivateView } from './private-view.ts';
import { NoOverlay } from './refusal.ts';
import { type GitCall, type GitResult, REFRESH_INDEX, runOnView } from './run-on-view.ts';
import { byWorkTree } from './users-own.ts';
import { writeBack } from './write-back.ts';

/** These subcommands remove a file because they are told to, and not because a commit lacks it. */
const REMOVE_AT_WILL = ['rm', 'mv', 'clean', 'apply'];

/** The transactions of one workspace take turns, so that they do not conflict with each other. */
const queues = new Map<string, Queue>();
const MAX_QUEUES = 256;

/** What a transaction needs from the shell command that called git. */
export interface GitContext {
  workspace: string;
  /** The path of the real git program in the sandbox. */
  git: string;
  run: RunConfined;
  /** Works out what a command could reach now. */
  findReach(): Promise<Reach>;
  /** Adds git's settings, and the real git program, to a sandbox. */
  withGit(request: SandboxSetup): SandboxSetup;
  /** The repositories that existed when the shell command started. */
  trustedWorkTrees: readonly string[];
  /** Receives the earlier text of the ignore files that git has changed. */
  onRulesChanged(earlier: EarlierRuleFiles): void;
}

/** Runs git. If the result may not or cannot be written back, it throws, and nothing has changed. */
export async function transact(call: GitCall, context: GitContext): Promise<GitResult> {
  const { hasOverlays } = await findBubblewrap([context.workspace]);
  if (!hasOverlays) throw new NoOverlay('bubblewrap is older than 0.11');
  const queue = remembered(queues, context.workspace, () => new Queue(1), MAX_QUEUES);
  using _turn = call.onlyReads ? undefined : await queue.enter(call.signal);
  const { result, written } = await runAndWriteBack(call, context);
  await refreshIndexes(written, call, context);
  return result;
}

async function runAndWriteBack(
  call: GitCall,
  context: GitContext,
): Promise<{ result: GitResult; written: AllowedChange[] }> {
  const { run, trustedWorkTrees } = context;
  const reach = await context.findReach();
  using view = new PrivateView(reach, rootsToOverlay(reach, call));
  const queryBefore = queryIn(run, reach.request, call.signal);
  await view.prepare(queryBefore);
  const request = onView(reach.request, view);
  const result = await runOnView(context.git, call, view, context.withGit(request), run);
  if (call.onlyReads) return { result, written: [] };

  const queryAfter = queryIn(run, request, call.signal);
  const { allowed, protectedContents } = await judgeChanges(await findChanges(view, queryAfter), {
    view,
    reach,
    queryBefore,
    queryAfter,
    trustedWorkTrees,
    isUsersContent: Guard.isUsersContent,
    followsCommits: !REMOVE_AT_WILL.includes(call.subcommand),
  });
  if (allowed.length === 0) return { result, written: [] };

  const reportRuleChanges = watchRuleFiles(reach, [...protectedContents.keys()], context);
  await writeBack(allowed, view, {
    gitFolders: [...reach.survey.gitFolders, ...reach.outsideGitFolders],
    beforeCommit() {
      call.signal.throwIfAborted();
      call.requireCallerAlive();
    },
    afterCommit() {
      Guard.expect(protectedContents);
      reportRuleChanges();
    },
  });
  return { result, written: allowed };
}

/** Git may write the git folder of a linked worktree only if it may write the workspace. */
function rootsToOverlay({ request, guardedRoots, outsideGitFolders }: Reach, { onlyReads }: GitCall): string[] {
  if (onlyReads) return outermost([...guardedRoots, ...outsideGitFolders, request.workspace]);
  const canWriteWorkspace = isCovered(request.workspace, new Set(guardedRoots));
  return canWriteWorkspace ? outermost([...guardedRoots, ...outsideGitFolders]) : guardedRoots;
}

/** The same sandbox, with the view's overlays and stand-ins in place of those roots and their masks. */
function onView(request: SandboxSetup, { overlays }: PrivateView): SandboxSetup {
  const roots = new Set(overlays.keys());
  const isOutside = (path: string): boolean => !isCovered(path, roots);
  return {
    ...request,
    writable: request.writable.filter(isOutside),
    hidden: request.hidden.filter(({ path }) => isOutside(path)),
    files: new Map([...(request.files ?? [])].filter(([path]) => isOutside(path))),
    overlays,
  };
}

/** Reads the ignore files before a write-back, and returns a function that reports the ones that have changed since. */
function watchRuleFiles({ survey }: Reach, protectedPaths: string[], context: GitContext): () => void {
  const folders =
    protectedPaths.length > 0
      ? [...survey.ruleFolders, ...protectedPaths.flatMap((path) => folderRuledBy(path) ?? [])]
      : [];
  const before = ruleFilesIn(folders);
  return () => {
    const after = ruleFilesIn(folders);
    const changed = [...before.keys(), ...after.keys()].filter((path) => before.get(path) !== after.get(path));
    if (changed.length > 0) context.onRulesChanged(new Map(changed.map((path) => [path, before.get(path)])));
  };
}

/** The files on disk are copies of those that git wrote, so each index must learn their new times and inodes. */
async function refreshIndexes(written: AllowedChange[], call: GitCall, context: GitContext): Promise<void> {
  const files = written.filter(({ action, gitFolder }) => action === 'put' && !gitFolder).map(({ path }) => path);
  const env = { PATH: call.env.PATH ?? '', HOME: call.env.HOME ?? '' };
  for (const cwd of byWorkTree(files).keys()) {
    if (!cwd) continue;
    const refresh = { ...call, cwd, env, args: REFRESH_INDEX, subcommand: 'update-index', stdin: undefined };
    // If this fails, the next git command only has to read those files once more.
    await runAndWriteBack(refresh, context).catch(() => undefined);
  }
}
