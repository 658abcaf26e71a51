import { SkillbeltError } from '@skillbelt/policy';
import { repositoryOf } from '../jail/git-paths.ts';
import { Jail } from '../jail/jail.ts';
import type { AccessOptions } from '../jail/options.ts';
import { commandEnvironment, gitIdentity } from './environment.ts';
import { platformSandbox } from './platform-sandbox.ts';
import { type GitLeak, gitLeaks } from './reach/git-leaks.ts';
import { scanIgnored } from './reach/ignored-paths.ts';
import { baseRequest, type MoreRoots, moreRoots, readOnlyPaths } from './reach/roots.ts';
import { type ProcessControl, type ProcessEnd, runProcess } from './run-process.ts';
import type { HiddenPath, SandboxRequest, ShellSandbox } from './sandbox.ts';
import type { ShellOptions } from './shell-options.ts';

/** How a command ended, and what was kept from it. */
export interface CommandOutcome extends ProcessEnd {
  ignored: HiddenPath[];
  gitLeaks: GitLeak[];
  /** What the sandbox had to undo afterwards. */
  notes: string[];
}

const UNCONFINED: ShellSandbox = { wrap: ({ command }) => ({ command }) };

/** Runs commands with no more reach than the file tools have. `Bash` and `executeScript` share it. */
export class CommandRunner {
  readonly jail: Jail;
  readonly #options: AccessOptions & ShellOptions;
  readonly #moreRoots: MoreRoots;
  #gitIdentity: Promise<Record<string, string>> | undefined;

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
    if (base.writable.length > 0 && repositoryOf(jail.workspace)) {
      this.#gitIdentity ??= gitIdentity(jail, [jail.workspace, ...base.writable]);
      base.env = { ...(await this.#gitIdentity), ...base.env };
    }
    const { ignored, repositories, policy } = await scanIgnored(jail, control.signal);
    const leaks = options.exposeGitObjects
      ? []
      : await gitLeaks(jail, policy, repositories, base.readable, async (git, folder, onStdout) => {
          const request = { ...base, command: git, cwd: folder, writable: [], network: false };
          const { exitCode } = await runIn(sandbox, request, {
            onStdout,
            onStderr: () => undefined,
            timeout: 30_000,
            signal: control.signal,
          });
          return exitCode === 0;
        });
    const request = {
      ...base,
      hidden: [...ignored, ...leaks.flatMap(({ objects }) => objects.map((path) => ({ path, isDirectory: true })))],
      // A command that could change the index or the branches could make the next check find nothing.
      readOnly: readOnlyPaths(
        jail,
        base.writable,
        leaks.flatMap(({ gitFolders }) => gitFolders),
      ),
    };
    return { ...(await runIn(sandbox, request, control)), ignored, gitLeaks: leaks };
  }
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
