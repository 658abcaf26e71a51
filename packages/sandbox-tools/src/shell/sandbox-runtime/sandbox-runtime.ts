import { mkdirSync, mkdtempSync, realpathSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { scratchVariables } from '../environment.ts';
import type { SandboxedCommand, SandboxRequest, ShellSandbox } from '../sandbox.ts';
import { loadSandboxRuntime, openDomainProxy } from './domain-proxy.ts';

/** The library lets every command write here, which would let one conversation's commands reach another's. */
const SHARED_SCRATCH = '/private/tmp/claude';

/** The sandbox of macOS: a Seatbelt profile, written by `@anthropic-ai/sandbox-runtime`. */
export const sandboxRuntime: ShellSandbox = {
  async wrap(request: SandboxRequest): Promise<SandboxedCommand> {
    const { network, readable, writable, programs, aliases, readOnly, hidden } = request;
    const manager = await loadSandboxRuntime('the sandbox of macOS');
    const proxy = typeof network === 'object' ? await openDomainProxy(network) : undefined;
    const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'skillbelt-')));
    const cleanUp = async (): Promise<undefined> => {
      manager.cleanupAfterCommand();
      await proxy?.close();
      await rm(scratch, { recursive: true, force: true });
    };
    const hiddenPaths = hidden.map(({ path }) => path);
    const rules = {
      // The library allows all reads unless it is told otherwise.
      filesystem: {
        denyRead: literally(['/', ...hiddenPaths]),
        allowRead: literally([...readable, ...programs, ...aliases.keys(), scratch]),
        allowWrite: literally([...writable, scratch]),
        denyWrite: literally([...readOnly, ...hiddenPaths, SHARED_SCRATCH]),
      },
      ...(network !== true && { network: { allowedDomains: [], deniedDomains: [] } }),
    };
    const env = scratchVariables(scratch, scratch);
    const gitFolder = `${env.XDG_CONFIG_HOME}/git`;
    // Git stops at a `~/.gitconfig` that exists and is denied, so it must not look there.
    env.GIT_CONFIG_GLOBAL = `${gitFolder}/config`;
    const variables = Object.entries(env).map((variable) => variable.join('='));
    const line = ['/usr/bin/env', ...variables, `PATH=${request.env.PATH}`, ...request.command].map(quote).join(' ');
    try {
      mkdirSync(gitFolder, { recursive: true });
      for (const [name, text] of Object.entries(request.git)) writeFileSync(join(gitFolder, name), text);
      const wrapped = await manager.wrapWithSandbox(line, '/bin/bash', rules, undefined, {
        commandId: proxy?.commandId,
      });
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

function quote(word: string): string {
  return `'${word.replaceAll("'", String.raw`'\''`)}'`;
}
