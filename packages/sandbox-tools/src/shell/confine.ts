// Runs one command in a sandbox. The folders beside this file each have one part in that:
//
//   reach/       works out what the command may see and write, from the options and the ignore rules
//   bubblewrap/  builds the Linux sandbox from that, and sandbox-runtime/ builds the macOS one
//   git/         runs each git call as a transaction, and git-rules/ says what git may change in its own folder
//   guard/       undoes changes to the protected paths that no read-only mount could cover
//   scratch/     keeps the conversation's /tmp and home folder
//   process/     starts, times and kills processes, and cleans up if the host dies
import { join } from 'node:path';
import { PROTECTED_PATHS } from '@skillbelt/policy/internal/aiignore';
import { findBubblewrap } from './bubblewrap/installation.ts';
import { PRIVATE, type SandboxSetup } from './bubblewrap/request.ts';
import { takeSandbox } from './bubblewrap/standby.ts';
import { GitCalls } from './git/git-calls.ts';
import { findRealGit, withGit } from './git/real-git.ts';
import { shimScript } from './git/shim.ts';
import { sweepGit } from './git/sweep-git.ts';
import { Guard } from './guard/guard.ts';
import type { Undone } from './guard/undo.ts';
import type { CommandOutcome } from './outcome.ts';
import { outermost } from './path-sets.ts';
import { recoverWith } from './process/host-folder.ts';
import type { ProcessControl, ProcessEnd } from './process/run-process.ts';
import type { Confinement } from './reach/confinement.ts';
import { findReach, type Reach } from './reach/reach.ts';
import { setUpHome } from './scratch/home-folder.ts';
import type { ShellSession } from './session.ts';
import { usesBubblewrap } from './shell-options.ts';

/** What confines a conversation's commands, and the state that they share. */
export interface SessionConfinement extends Confinement {
  session: ShellSession;
}

/** A command whose reach is known. Only a command that can write has a guard. */
interface PlannedCommand {
  command: string[];
  cwd: string;
  reach: Reach;
  guard: Guard | undefined;
}

type CommandEnd = ProcessEnd & Pick<CommandOutcome, 'gitRefusals'>;

/** Runs a command with no more reach than the file tools have. */
export async function runConfined(
  start: { command: string[]; cwd: string },
  confinement: SessionConfinement,
  control: ProcessControl,
): Promise<CommandOutcome> {
  const { jail, options, session } = confinement;
  const isBubblewrap = usesBubblewrap(options);
  // On a machine with no sandbox, that is the error to report, whatever else would fail.
  if (isBubblewrap) await findBubblewrap([jail.workspace, ...jail.writableRoots()]);
  const undone = session.homeSetup ? [] : await recoverCrashedHosts(confinement);
  const reach = await findReach(confinement, control.signal);
  await setUpHomeOnce(confinement, reach.request);

  // Without transactions git writes its own folder. But where its objects are hidden, a change to the index or to a
  // branch could make the next check for ignored files find none.
  const readOnlyGitFolders = isBubblewrap ? reach.survey.gitFolders : reach.leaks.flatMap((leak) => leak.gitFolders);
  const guard = reach.guardedRoots.length > 0 ? new Guard(reach, readOnlyGitFolders) : undefined;
  try {
    const run = isBubblewrap ? runInBubblewrap : runInOtherSandbox;
    const end = await run({ ...start, reach, guard }, confinement, control);
    return { ...end, ignored: reach.request.hidden, gitLeaks: reach.leaks, undone };
  } finally {
    if (guard) undone.push(...(await guard.finish(sweepGit(confinement, reach.workTrees))));
  }
}

async function runInBubblewrap(
  { command, cwd, reach, guard }: PlannedCommand,
  confinement: SessionConfinement,
  control: ProcessControl,
): Promise<CommandEnd> {
  const { session, run } = confinement;
  const git = await findRealGit(reach.request);
  const hasMasks = reach.request.hidden.length + reach.redacted.size > 0;
  // If nothing is hidden and nothing can be written, git needs no transaction.
  const needsShim = git !== undefined && (guard !== undefined || hasMasks);
  const files = new Map(reach.request.files);
  if (needsShim) files.set(git.program, shimScript({ git: git.unshimmed, canWrite: guard !== undefined, hasMasks }));

  const readOnly = [...(guard?.baseline.mounted.keys() ?? [])];
  const pinned = [...(guard?.baseline.expected.keys() ?? [])];
  const request = withGit({ ...reach.request, cwd, files, readOnly, pinned }, git);
  await using sandbox = await takeSandbox(session.holder, request, control.onStderr !== undefined);
  if (!needsShim) return { ...(await sandbox.run(command, control)), gitRefusals: [] };

  await using calls = new GitCalls(sandbox.mailbox, {
    workspace: request.workspace,
    git: git.unshimmed,
    run,
    trustedWorkTrees: reach.workTrees,
    findReach: () => findReach(confinement, undefined),
    withGit: (each) => withGit(each, git),
    onRulesChanged: (earlier) => session.keepRules(earlier),
  });
  return { ...(await sandbox.run(command, control)), gitRefusals: calls.refusals };
}

/** Another sandbox may be able to protect a missing path, so it is given those too. It cannot show a file without its tokens. */
async function runInOtherSandbox(
  { command, cwd, reach, guard }: PlannedCommand,
  { run }: Confinement,
  control: ProcessControl,
): Promise<CommandEnd> {
  const readOnly = outermost([
    ...reach.listedPaths,
    ...reach.guardedRoots.flatMap((root) => PROTECTED_PATHS.map((name) => join(root, name))),
    ...(guard?.baseline.mounted.keys() ?? []),
    ...(guard?.baseline.expected.keys() ?? []),
  ]);
  const hidden = [...reach.request.hidden, ...reach.redacted.keys().map((path) => ({ path, isDirectory: false }))];
  return { ...(await run({ ...reach.request, command, cwd, readOnly, hidden }, control)), gitRefusals: [] };
}

/** Arranges for this process's work to be finished if it dies, and finishes the work of processes that have died. */
async function recoverCrashedHosts({ scratch, jail }: Confinement): Promise<Undone[]> {
  scratch.open(jail.readableRoots());
  const { RECOVERY_COMMAND, recoverAbandoned } = await import('./recover.ts');
  recoverWith(RECOVERY_COMMAND);
  // The model must not hear of paths outside its own roots.
  return (await recoverAbandoned()).filter(({ path }) => jail.rootOf(path) !== undefined);
}

function setUpHomeOnce({ session, jail, shellRoots }: SessionConfinement, request: SandboxSetup): Promise<void> {
  const { home } = request.scratch;
  if (session.homeSetup?.home !== home) {
    const done = setUpHome(home, {
      userDirectory: jail.userDirectory,
      programs: [...request.programs, ...request.aliases.keys()],
      packageDirectory: shellRoots.packages[0],
      gitConfig: `[include]\n\tpath = ${PRIVATE}/gitconfig\n`,
    }).catch((error: unknown) => {
      session.homeSetup = undefined;
      throw error;
    });
    session.homeSetup = { home, done };
  }
  return session.homeSetup.done;
}
