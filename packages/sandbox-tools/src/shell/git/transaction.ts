// One git command as a transaction: it runs on a private view, its changes are judged together, and all or none of them
// are written back. So git completes or changes nothing, whatever stops it.
import { dirname } from 'node:path';
import { type EarlierRuleFiles, RULE_FILES } from '@skillbelt/policy/internal/aiignore';
import { repositoryTop } from '@skillbelt/policy/internal/paths';
import { remembered } from '../../remembered.ts';
import { findBubblewrap } from '../bubblewrap/installation.ts';
import type { BubblewrapRequest } from '../bubblewrap/request.ts';
import { Guard } from '../guard/guard.ts';
import { isCovered, outermost } from '../path-sets.ts';
import { Queue } from '../process/queue.ts';
import { asking, type RunConfined } from '../reach/confined-git.ts';
import { type Reach, ruleFilesIn } from '../reach/reach.ts';
import { findChanges } from './changes.ts';
import { type AllowedChange, judgeChanges } from './judge-changes.ts';
import { PrivateView } from './private-view.ts';
import { NoOverlay } from './refusal.ts';
import { type GitCall, type GitResult, REFRESH, runOnView } from './run-on-view.ts';
import { writeBack } from './write-back.ts';

export type { GitCall };

/** These remove a file because they are told to, and not because a commit lacks it. */
const REMOVE_AT_WILL = ['rm', 'mv', 'clean', 'apply'];

/** Transactions in one workspace take turns, which spares them each other's conflicts. */
const turns = new Map<string, Queue>();

/** What the shell command that calls git gives its transactions. */
export interface GitContext {
  workspace: string;
  /** The real git program. */
  git: string;
  run: RunConfined;
  /** What a command could reach now. */
  reach(): Promise<Reach>;
  /** Adds what every sandbox of the shell command has, such as git's settings. */
  equip(request: Reach['request']): Reach['request'];
  /** The repositories that were there when the shell command started. */
  trustedTops: readonly string[];
  /** Hears of what the files of rules held before git changed them. */
  onRulesChanged(earlier: EarlierRuleFiles): void;
}

/** Runs git. It throws, with nothing changed, if the result may not or cannot be written. */
export async function transact(call: GitCall, context: GitContext): Promise<GitResult> {
  const { hasOverlays } = await findBubblewrap([context.workspace]);
  if (!hasOverlays) throw new NoOverlay('bubblewrap is older than 0.11');
  using _turn = call.isReading
    ? undefined
    : await remembered(turns, context.workspace, () => new Queue(1), 256).enter(call.signal);
  const { result, written } = await attempt(call, context);

  // The files on disk are copies of those that git wrote, so the index must learn their times and inodes.
  const folders = new Set(
    written.flatMap(({ path, action, gitFolder }) => (action === 'put' && !gitFolder ? dirname(path) : [])),
  );
  for (const cwd of new Set([...folders].flatMap((folder) => repositoryTop(folder) ?? []))) {
    const env = { PATH: call.env.PATH ?? '', HOME: call.env.HOME ?? '' };
    // An index that stays stale costs the next git command only a second look at those files.
    await attempt({ ...call, cwd, env, args: REFRESH, subcommand: 'update-index', stdin: undefined }, context).catch(
      () => undefined,
    );
  }
  return result;
}

async function attempt(call: GitCall, context: GitContext): Promise<{ result: GitResult; written: AllowedChange[] }> {
  const { run, trustedTops } = context;
  const reach = await context.reach();
  const { request, guarded, outsideGit, survey } = reach;
  const roots = outermost([...guarded, ...outsideGit, ...(call.isReading ? [request.workspace] : [])]);
  using view = new PrivateView(
    reach,
    call.isReading || isCovered(request.workspace, new Set(guarded)) ? roots : guarded,
  );
  const askBefore = asking(run, request, call.signal);
  await view.prepare(askBefore);
  const viewed = onView(request, view);
  const result = await runOnView(context.git, call, view, context.equip(viewed), run);
  if (call.isReading) return { result, written: [] };

  const askAfter = asking(run, viewed, call.signal);
  const { allowed, protectedContents } = await judgeChanges(await findChanges(view, askAfter), {
    ...{ view, reach, askBefore, askAfter, trustedTops, isUsers: Guard.isUsers },
    followsCommits: !REMOVE_AT_WILL.includes(call.subcommand),
  });
  if (allowed.length === 0) return { result, written: [] };

  const ruled =
    protectedContents.size > 0 ? [...survey.ruleFolders, ...[...protectedContents.keys()].flatMap(foldersRuledBy)] : [];
  const before = ruleFilesIn(ruled);
  await writeBack(allowed, view, {
    gitFolders: [...survey.gitFolders, ...outsideGit],
    beforeCommit() {
      call.signal.throwIfAborted();
      call.requireWanted();
    },
    afterCommit() {
      Guard.expect(protectedContents);
      const after = ruleFilesIn(ruled);
      const changed = [...before.keys(), ...after.keys()].filter((path) => before.get(path) !== after.get(path));
      if (changed.length > 0) context.onRulesChanged(new Map(changed.map((path) => [path, before.get(path)])));
    },
  });
  return { result, written: allowed };
}

/** The same request, with the view's overlays and stand-ins in place of those roots and their masks. */
function onView(request: Reach['request'], { overlays }: PrivateView): Omit<BubblewrapRequest, 'command'> {
  const isOutside = (path: string): boolean => !isCovered(path, new Set(overlays.keys()));
  return {
    ...request,
    writable: request.writable.filter(isOutside),
    hidden: request.hidden.filter(({ path }) => isOutside(path)),
    files: new Map([...(request.files ?? [])].filter(([path]) => isOutside(path))),
    overlays,
  };
}

/** The folder whose rules a path holds, if it is a file of rules. */
function foldersRuledBy(path: string): string[] {
  return RULE_FILES.filter((name) => path.endsWith(`/${name}`)).map((name) => path.slice(0, -name.length - 1));
}
