import { readFile } from 'node:fs/promises';
import { setTimeout } from 'node:timers/promises';
import { SkillbeltError } from '@skillbelt/policy';
import { relativeInside } from '@skillbelt/policy/internal';
import { scratchVariables } from '../environment.ts';
import type { SandboxedCommand, SandboxRequest, ShellSandbox } from '../sandbox.ts';
import { Descriptors } from './descriptors.ts';
import { findBubblewrap } from './installation.ts';
import { maskHidden, tooManyHidden } from './masks.ts';
import { mountOptions, SCRATCH } from './mounts.ts';
import { networkAccess } from './network.ts';
import { isPlaceholder } from './placeholders.ts';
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
    let status = '';
    const cleanUp = async (): Promise<string[]> => {
      descriptors.close();
      if (request.writable.length > 0) await ended(/"child-pid": (\d+)/.exec(status)?.[1]);
      await network.close?.();
      return protection.release();
    };
    try {
      const masks = await maskHidden(request, installation, descriptors);
      protection.prepare(request);
      const env = { ...request.env, ...scratchVariables(SCRATCH, PRIVATE), ...network.env };
      const options = [
        ...installation.isolation,
        ...mountOptions(request, protection, installation, descriptors),
        ...masks.options,
        ...network.options,
        ...['--file', descriptors.input(gitExclusions(request, protection)), `${env.XDG_CONFIG_HOME}/git/ignore`],
        ...Object.entries(env).flatMap((variable) => ['--setenv', ...variable]),
        ...[
          '--chdir',
          request.cwd,
          '--info-fd',
          descriptors.output((text) => {
            status += text;
          }),
        ],
      ];
      if (options.length > MAX_OPTIONS) throw tooManyHidden(request.hidden);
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

/** Keeps the stand-ins out of `git status` and `git add`. */
function gitExclusions({ workspace }: SandboxRequest, { mounts }: Protection): string {
  const ways = mounts.filter(isPlaceholder).flatMap((path) => relativeInside(workspace, path) ?? []);
  return ways.map((way) => `/${way}\n`).join('');
}

/** The first process of a namespace finishes dying only after all the others, which may be after bubblewrap has ended. */
async function ended(pid: string | undefined): Promise<void> {
  for (let waited = 0; pid && waited < 5000; waited++) {
    const stat = await readFile(`/proc/${pid}/stat`, 'utf8').catch(() => '');
    if (!/^\d+ \(.*\) [^ZX]/.test(stat)) return;
    await setTimeout(1);
  }
}
