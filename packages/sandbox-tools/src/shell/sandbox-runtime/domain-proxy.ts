import { randomUUID } from 'node:crypto';
import type { SandboxManager, SandboxRuntimeConfig } from '@anthropic-ai/sandbox-runtime';
import { errorMessage, importPeer } from '@skillbelt/policy/internal/errors';
import { inTurn } from '../../in-turn.ts';
import { noSandbox } from '../no-sandbox.ts';

type Manager = typeof SandboxManager;

/** One command's use of the proxy, which knows it by `commandId`. */
interface DomainProxy {
  manager: Manager;
  commandId: string;
  close(): Promise<void>;
}

/** The manager is one for the whole process, so its starts and stops take turns. */
const QUEUE = 'the domain proxy';
const SIGNALS = ['SIGINT', 'SIGTERM'] as const;

let users = 0;

/** The optional peer's manager. */
export async function loadSandboxRuntime(feature: string): Promise<Manager> {
  try {
    return (await importPeer('@anthropic-ai/sandbox-runtime', feature, () => import('@anthropic-ai/sandbox-runtime')))
      .SandboxManager;
  } catch (error) {
    throw noSandbox(errorMessage(error));
  }
}

/** Lets one command reach `domains`. The proxy runs only while commands use it, since it keeps the process alive. */
export async function openDomainProxy(
  domains: readonly string[],
  programs: Partial<SandboxRuntimeConfig> = {},
): Promise<DomainProxy> {
  const manager = await loadSandboxRuntime('a list of domains');
  const commandId = randomUUID();
  await inTurn(QUEUE, async () => {
    if (users === 0) await start(manager, programs);
    users++;
  });
  const close = (): Promise<void> =>
    inTurn(QUEUE, async () => {
      manager.unregisterCommandNetworkLists(commandId);
      if (--users === 0) await manager.reset();
    });
  try {
    manager.registerCommandNetworkLists(commandId, { allowedDomains: [...domains] });
  } catch (error) {
    await close();
    throw error;
  }
  return { manager, commandId, close };
}

async function start(manager: Manager, programs: Partial<SandboxRuntimeConfig>): Promise<void> {
  if (manager.getProxyPort() !== undefined) {
    throw noSandbox('this process already runs sandbox-runtime with rules of its own. Wrap that one in a ShellSandbox');
  }
  const before = new Set(SIGNALS.flatMap((signal) => process.listeners(signal)));
  const started = manager.initialize({
    network: { allowedDomains: [], deniedDomains: [] },
    filesystem: { denyRead: [], allowWrite: [], denyWrite: [] },
    // It insists on a ripgrep, which only its file rules for Linux use.
    ripgrep: { command: (await import('@vscode/ripgrep')).rgPath },
    ...programs,
  });
  await started.catch((error: unknown) => Promise.reject(noSandbox(errorMessage(error))));
  // Its signal handlers would swallow the host's first Ctrl-C.
  for (const signal of SIGNALS) {
    for (const listener of process.listeners(signal)) {
      if (!before.has(listener) && listener.name === 'cleanupHandler') process.off(signal, listener);
    }
  }
}
