import { writeFileSync } from 'node:fs';
import { mkdtempDisposable } from 'node:fs/promises';
import { join } from 'node:path';
import { hostFolder } from '../process/host-folder.ts';
import { quoted } from '../quoted.ts';
import type { SandboxedCommand, SandboxRequest, ShellSandbox } from '../sandbox.ts';
import { loadSandboxRuntime, openDomainProxy, withoutDomains } from './domain-proxy.ts';

/** The library lets every command write here, which would let one conversation's commands reach another's. */
const SHARED_SCRATCH = '/private/tmp/claude';

/** The sandbox of macOS: a Seatbelt profile, written by `@anthropic-ai/sandbox-runtime`. */
export const sandboxRuntime: ShellSandbox = {
  async wrap(request: SandboxRequest): Promise<SandboxedCommand> {
    const { network, readable, writable, programs, aliases, readOnly, hidden, scratch } = request;
    const manager = await loadSandboxRuntime('the sandbox of macOS');
    const settings = await mkdtempDisposable(join(hostFolder(), 'git-settings-'));
    const proxy = typeof network === 'object' ? await openDomainProxy(network) : undefined;
    const cleanUp = async (): Promise<undefined> => {
      manager.cleanupAfterCommand();
      await proxy?.close();
      await settings.remove();
    };
    const hiddenPaths = hidden.map(({ path }) => path);
    const rules = {
      // The library allows all reads unless it is told otherwise.
      filesystem: {
        denyRead: literally(['/', ...hiddenPaths]),
        allowRead: literally([...readable, ...programs, ...aliases.keys(), ...Object.values(scratch), settings.path]),
        allowWrite: literally([...writable, ...Object.values(scratch)]),
        denyWrite: literally([...readOnly, ...hiddenPaths, SHARED_SCRATCH]),
      },
      ...(network !== true && { network: { allowedDomains: [], deniedDomains: [] } }),
    };
    const [config, ignore] = [join(settings.path, 'config'), join(settings.path, 'ignore')];
    // The library sets TMPDIR to its own. Git stops at a configuration that exists and is denied, so it must not look.
    const env = {
      PATH: request.env.PATH,
      TMPDIR: request.env.TMPDIR ?? scratch.tmp,
      GIT_CONFIG_GLOBAL: config,
      GIT_CONFIG_NOSYSTEM: '1',
    };
    const variables = Object.entries(env).map((variable) => variable.join('='));
    const line = ['/usr/bin/env', ...variables, ...request.command].map(quoted).join(' ');
    try {
      writeFileSync(config, `${request.git.config}[core]\nexcludesFile = ${JSON.stringify(ignore)}\n`);
      writeFileSync(ignore, request.git.ignore);
      const wrap = (): Promise<string> =>
        manager.wrapWithSandbox(line, '/bin/bash', rules, undefined, { commandId: proxy?.commandId });
      const wrapped = await (network === true ? withoutDomains(manager, wrap) : wrap());
      // The wrapper looks `env` up before the sandbox starts, so the workspace must not be on its `PATH`.
      return {
        command: ['/bin/sh', '-c', wrapped],
        env: { ...request.env, PATH: `/usr/bin:/bin:${request.env.PATH}` },
        cleanUp,
      };
    } catch (error) {
      await cleanUp();
      throw error;
    }
  },
};

/** The library reads a plain string as a glob, and folders have names such as `[id]`. */
function literally(paths: string[]): { path: string; literal: true }[] {
  return paths.map((path) => ({ path, literal: true }));
}
