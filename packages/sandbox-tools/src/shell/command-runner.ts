import { SkillbeltError } from '@skillbelt/policy';
import { Jail } from '../jail/jail.ts';
import type { AccessOptions } from '../jail/options.ts';
import { commandEnvironment } from './environment.ts';
import { ignoring, userGitSettings } from './git-settings.ts';
import { platformSandbox } from './platform-sandbox.ts';
import { type GitLeak, gitLeaks, type RunGit } from './reach/git-leaks.ts';
import { scanIgnored } from './reach/ignored-paths.ts';
import { baseRequest, type MoreRoots, moreRoots, readOnlyPaths } from './reach/roots.ts';
import { type ProcessControl, type ProcessEnd, runProcess } from './run-process.ts';
import type { GitSettings, HiddenPath, SandboxRequest, ShellSandbox } from './sandbox.ts';
import type { ShellOptions } from './shell-options.ts';

/** How a command ended, and what was kept from it. */
export interface CommandOutcome extends ProcessEnd {
  ignored: HiddenPath[];
  gitLeaks: GitLeak[];
  /** What the sandbox had to undo afterwards. */
  notes: string[];
}

const GIT_TIMEOUT = 30_000;
const UNCONFINED: ShellSandbox = { wrap: ({ command }) => ({ command }) };

/** Runs commands with no more reach than the file tools have. `Bash` and `executeScript` share it. */
export class CommandRunner {
  readonly jail: Jail;
  readonly #options: AccessOptions & ShellOptions;
  readonly #moreRoots: MoreRoots;
  #gitSettings: Promise<GitSettings> | undefined;

  constructor(options: AccessOptions & ShellOptions) {
    const { sandbox, network } = options;
    if (sandbox !== undefined && sandbox !== 'none' && typeof sandbox?.wrap !== 'function') {
      throw new SkillbeltError('invalid-option', `sandbox must be 'none' or an object with wrap(), not ${sandbox}.`);
    }
    if (network !== undefined && typeof network !== 'boolean' && !Array.isArray(network)) {
      throw new SkillbeltError('invalid-option', `network must be true, false or a list of domains, not ${network}.`);
    }
    this.jail = new Jail(options);
    this.#options = options;
    this.#moreRoots = moreRoots(this.jail, options);
  }

  /** What the command may reach is worked out afresh on every call. */
  async run(command: string[], cwd: string, control: ProcessControl): Promise<CommandOutcome> {
    const { jail } = this;
    const options = this.#options;
    const base = { ...baseRequest(jail, options, this.#moreRoots, commandEnvironment(jail, options)), command, cwd };
    if (options.sandbox === 'none') return { ...(await runIn(UNCONFINED, base, control)), ignored: [], gitLeaks: [] };

    const sandbox = options.sandbox ?? (await platformSandbox());
    this.#gitSettings ??= userGitSettings(jail, [jail.workspace, ...base.writable]);
    const git = await this.#gitSettings;
    const { ignored, repositories, policy } = await scanIgnored(jail, control.signal);
    const runGit = confinedGit(sandbox, base, control.signal);
    const leaks = options.exposeGitObjects ? [] : await gitLeaks(jail, policy, repositories, base.readable, runGit);
    const objects = leaks.flatMap((leak) => leak.objects).map((path) => ({ path, isDirectory: true }));
    // A command that could change the index or the branches could make the next check find nothing.
    const gitFolders = leaks.flatMap((leak) => leak.gitFolders);
    const ignoredPaths = ignored.map(({ path }) => path);
    const request = {
      ...base,
      hidden: [...ignored, ...objects],
      readOnly: readOnlyPaths(jail, base.writable, gitFolders),
      git: ignoring(git, jail.workspace, ignoredPaths),
    };
    return { ...(await runIn(sandbox, request, control)), ignored, gitLeaks: leaks };
  }
}

function confinedGit(sandbox: ShellSandbox, base: SandboxRequest, signal: AbortSignal | undefined): RunGit {
  return async (command, cwd, onStdout) => {
    const request = { ...base, command, cwd, writable: [], network: false };
    const control = { onStdout, onStderr: () => undefined, timeout: GIT_TIMEOUT, signal };
    return (await runIn(sandbox, request, control)).exitCode === 0;
  };
}

async function runIn(
  sandbox: ShellSandbox,
  request: SandboxRequest,
  control: ProcessControl,
): Promise<ProcessEnd & { notes: string[] }> {
  const sandboxed = await sandbox.wrap(request);
  const notes: string[] = [];
  try {
    return { ...(await runProcess(request, sandboxed, control)), notes };
  } finally {
    notes.push(...((await sandboxed.cleanUp?.()) ?? []));
  }
}
