import { readFile } from 'node:fs/promises';
import { setTimeout } from 'node:timers/promises';
import { SkillbeltError } from '@skillbelt/policy';
import { scratchVariables } from '../environment.ts';
import { ignoring } from '../git-settings.ts';
import type { SandboxedCommand, SandboxRequest, ShellSandbox } from '../sandbox.ts';
import { Descriptors } from './descriptors.ts';
import { findBubblewrap } from './installation.ts';
import { maskHidden, tooManyHidden } from './masks.ts';
import { mountOptions, SCRATCH } from './mounts.ts';
import { networkAccess } from './network.ts';
import { Protection } from './protection.ts';

/** Bubblewrap takes 9,000 arguments, a few of them from its own command line. */
const MAX_OPTIONS = 8900;
/** Unlike `/tmp`, this is the sandbox's own whatever the roots are. */
const PRIVATE = '/dev/shm';

/** The sandbox of Linux: new namespaces, an empty root, and a mount for each thing that the request allows. */
export const bubblewrap: ShellSandbox = {
  async wrap(request: SandboxRequest): Promise<SandboxedCommand> {
    const installation = await findBubblewrap([request.workspace, ...request.writable]);
    const network = await networkAccess(request, PRIVATE);
    const descriptors = new Descriptors();
    const protection = new Protection();
    const status: string[] = [];
    const cleanUp = async (): Promise<string[]> => {
      descriptors.close();
      if (request.writable.length > 0) await untilGone(/"child-pid": (\d+)/.exec(status.join(''))?.[1]);
      await network.close?.();
      return protection.release();
    };
    try {
      const masks = await maskHidden(request, installation, descriptors);
      await protection.prepare(request);
      const git = ignoring(request.git, request.workspace, protection.standIns);
      const env = { ...request.env, ...scratchVariables(SCRATCH, PRIVATE), ...network.env };
      const gitFolder = `${env.XDG_CONFIG_HOME}/git`;
      const options = [
        ...installation.isolation,
        ...mountOptions(request, protection, installation, descriptors),
        ...masks.options,
        ...network.options,
        ...Object.entries(git).flatMap(([name, text]) => ['--file', descriptors.input(text), `${gitFolder}/${name}`]),
        ...Object.entries(env).flatMap((variable) => ['--setenv', ...variable]),
        ...['--chdir', request.cwd],
        ...['--info-fd', descriptors.output((text) => status.push(text))],
      ];
      if (options.length > MAX_OPTIONS) throw tooManyMounts(request, protection);
      if (options.some((option) => option.includes('\0')))
        throw new SkillbeltError('invalid-option', 'A variable cannot hold a NUL character.');
      // Options go through a descriptor, so that `ps` shows no variable and none of them steers bubblewrap itself.
      const start = [installation.program, '--args', descriptors.input(`${options.join('\0')}\0`), '--'];
      return {
        command: [...masks.launcher, ...start, ...network.launcher, ...request.command],
        env: {},
        stdio: descriptors.stdio,
        onSpawn: (child) => descriptors.connect(child),
        cleanUp,
      };
    } catch (error) {
      await cleanUp();
      throw error;
    }
  },
};

function tooManyMounts({ hidden }: SandboxRequest, { mounts }: Protection): SkillbeltError {
  if (hidden.length > mounts.length) return tooManyHidden(hidden);
  return new SkillbeltError(
    'too-many-protected-paths',
    `The command was not run: ${mounts.length} paths must stay read-only, more than the sandbox can mount. Each git repository adds four. Ask the user for a narrower workspace.`,
  );
}

/** The first process of a namespace finishes dying only after all the others, which may be after bubblewrap has ended. */
async function untilGone(pid: string | undefined): Promise<void> {
  for (let waited = 0; pid && waited < 5000; waited++) {
    const stat = await readFile(`/proc/${pid}/stat`, 'utf8').catch(() => '');
    if (!/^\d+ \(.*\) [^ZX]/.test(stat)) return;
    await setTimeout(1);
  }
}
