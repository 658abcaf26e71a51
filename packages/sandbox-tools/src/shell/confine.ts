// One command in a sandbox: what it may reach is worked out, it runs, and what no mount could prevent is undone.

import { join } from 'node:path';
import { PROTECTED_PATHS } from '@skillbelt/policy/internal/aiignore';
import { findBubblewrap } from './bubblewrap/installation.ts';
import { PRIVATE } from './bubblewrap/request.ts';
import { takeSandbox } from './bubblewrap/standby.ts';
import { GitCalls } from './git/git-calls.ts';
import { findRealGit, type RealGit } from './git/real-git.ts';
import { shimScript } from './git/shim.ts';
import { inIndex, usersOwn } from './git/users-own.ts';
import { Guard } from './guard/guard.ts';
import type { SweepGit, Undone } from './guard/sweep.ts';
import type { CommandOutcome } from './outcome.ts';
import { outermost } from './path-sets.ts';
import { recoverWith } from './process/host-folder.ts';
import type { ProcessControl } from './process/run-process.ts';
import { asking, GIT, itemsOf } from './reach/confined-git.ts';
import { type Confinement, findReach, type Reach } from './reach/reach.ts';
import { furnishHome } from './scratch/home-folder.ts';
import type { ShellSession } from './session.ts';
import { usesBubblewrap } from './shell-options.ts';

type Request = Reach['request'];

/** Runs a command with no more reach than the file tools have. */
export async function runConfined(
  start: { command: string[]; cwd: string },
  confinement: Confinement & { session: ShellSession },
  control: ProcessControl,
): Promise<CommandOutcome> {
  const { options, session, run } = confinement;
  const { signal } = control;
  const isBubblewrap = usesBubblewrap(options);
  // A machine with no sandbox is told so before anything else is tried.
  if (isBubblewrap) await findBubblewrap([confinement.jail.workspace, ...confinement.jail.writableRoots()]);
  const undone = session.furnished ? [] : await recoverOthers(confinement);
  const reach = await findReach(confinement, signal);
  await furnish(confinement, reach.request);

  await using stack = new AsyncDisposableStack();
  const git = isBubblewrap ? await findRealGit(reach.request) : undefined;
  const equip = (request: Request): Request => (isBubblewrap ? equipped(request, git) : request);
  const guard =
    reach.guarded.length > 0
      ? new Guard(reach, isBubblewrap ? reach.survey.gitFolders : sealedGitFolders(reach))
      : undefined;
  if (guard) stack.defer(async () => void undone.push(...(await guard.finish(gitForSweep(confinement, reach)))));
  const request = equip({ ...reach.request, ...protection(reach, guard, isBubblewrap), cwd: start.cwd });
  const outcome = { ignored: reach.request.hidden, gitLeaks: reach.leaks, undone };
  if (!isBubblewrap) return { ...(await run({ ...request, ...start }, control)), ...outcome, gitRefusals: [] };

  const hasMasks = reach.request.hidden.length + reach.redacted.size > 0;
  const files = new Map(request.files);
  const shimmed = guard || hasMasks ? git : undefined;
  if (shimmed) files.set(shimmed.program, shimScript({ git: shimmed.twin, canWrite: guard !== undefined, hasMasks }));
  const sandbox = stack.use(await takeSandbox(session.holder, { ...request, files }, control.onStderr !== undefined));
  const calls =
    shimmed &&
    new GitCalls(sandbox.mailbox, {
      ...{ workspace: request.workspace, git: shimmed.twin, run, equip, trustedTops: reach.tops },
      reach: () => findReach(confinement, undefined),
      onRulesChanged: (earlier) => session.retain(earlier),
    });
  stack.use(calls);
  return { ...(await sandbox.run(start.command, control)), ...outcome, gitRefusals: calls?.refusals ?? [] };
}

/** Sees to it that this host's work is finished if it dies, and finishes that of those that have. */
async function recoverOthers({ scratch, jail }: Confinement): Promise<Undone[]> {
  scratch.open(jail.readableRoots());
  const { RECOVERY_COMMAND, recoverAbandoned } = await import('./recover.ts');
  recoverWith(RECOVERY_COMMAND);
  // What was undone elsewhere is not this conversation's to know.
  return (await recoverAbandoned()).filter(({ path }) => jail.rootOf(path) !== undefined);
}

function furnish(
  { session, jail, more }: Confinement & { session: ShellSession },
  { scratch, programs, aliases }: Request,
): Promise<unknown> {
  const sources = {
    userDirectory: jail.userDirectory,
    programs: [...programs, ...aliases.keys()],
    packageDirectory: more.packages[0],
    gitConfig: `[include]\n\tpath = ${PRIVATE}/gitconfig\n`,
  };
  if (session.furnished?.home !== scratch.home) {
    const done = furnishHome(scratch.home, sources).catch((error: unknown) => {
      session.furnished = undefined;
      throw error;
    });
    session.furnished = { home: scratch.home, done };
  }
  return session.furnished.done;
}

/** Adds what every sandbox of one command has: git's settings, and git itself behind the shim. */
function equipped(request: Request, git: RealGit | undefined): Request {
  const files = new Map(request.files)
    .set(`${PRIVATE}/gitconfig`, `${request.git.config}[core]\nexcludesFile = ${PRIVATE}/gitignore\n`)
    .set(`${PRIVATE}/gitignore`, request.git.ignore);
  const binds = new Map(
    git?.twin.startsWith(PRIVATE) ? [[git.twin, { source: git.program, access: 'read' as const }]] : [],
  );
  return { ...request, files, binds };
}

/** Bubblewrap mounts what exists. Any other sandbox is also told of the paths that are missing. */
function protection(reach: Reach, guard: Guard | undefined, isBubblewrap: boolean): Partial<Request> {
  const { mounted = new Map(), expected = new Map() } = guard?.baseline ?? {};
  if (isBubblewrap) return { readOnly: [...mounted.keys()], pinned: [...expected.keys()] };
  const atTops = reach.guarded.flatMap((root) => PROTECTED_PATHS.map((name) => join(root, name)));
  const withTokens = [...reach.redacted.keys()].map((path) => ({ path, isDirectory: false }));
  return {
    readOnly: outermost([...reach.named, ...atTops, ...mounted.keys(), ...expected.keys()]),
    hidden: [...reach.request.hidden, ...withTokens],
  };
}

/** A command that could change the index or the branches could make the next check for leaks find nothing. */
function sealedGitFolders({ leaks }: Reach): string[] {
  return leaks.flatMap(({ gitFolders }) => gitFolders);
}

function gitForSweep(confinement: Confinement, { tops }: Reach): SweepGit {
  // The masks of the command's start may be out of date.
  const askNow = async (): Promise<ReturnType<typeof asking>> =>
    asking(confinement.run, (await findReach(confinement, undefined)).request);
  return {
    async usersOwn(contents) {
      const ask = await askNow();
      const own = await usersOwn(contents, tops, ask);
      // Git puts in the work tree only what it also has in the index, and takes out only what it has not.
      const tracked = await inIndex([...own], ask);
      return new Set([...own].filter((path) => tracked.has(path) === (contents.get(path) !== undefined)));
    },
    async commitsIn(folder) {
      const listed = await (await askNow())([...GIT, `--git-dir=${folder}`, 'rev-list', '--all', '--reflog']);
      return listed === undefined ? undefined : itemsOf(listed, '\n');
    },
  };
}
