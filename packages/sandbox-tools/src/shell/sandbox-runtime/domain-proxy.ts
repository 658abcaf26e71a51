import { AsyncLocalStorage } from 'node:async_hooks';
import type { ChildProcess } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import type { SandboxManager, SandboxRuntimeConfig } from '@anthropic-ai/sandbox-runtime';
import { errorMessage, missingPeer } from '@skillbelt/policy/internal/errors';
import { inTurn } from '../../in-turn.ts';
import { packagedRipgrep } from '../../search/ripgrep-binary.ts';
import { noSandbox } from '../no-sandbox.ts';
import { killWithHost } from '../process/host-folder.ts';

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

/** Tells the processes that the manager starts from those that the host starts meanwhile. */
const starting = new AsyncLocalStorage<true>();

let users = 0;
/** Whether the manager's configuration is one that was given here, and not the host's own. */
let isOurs = false;
/** Keeps the manager's helper processes from outliving the host. */
let helpers = new DisposableStack();

/** The optional peer's manager. */
export async function loadSandboxRuntime(feature: string): Promise<Manager> {
  try {
    return (await import('@anthropic-ai/sandbox-runtime').catch(missingPeer('@anthropic-ai/sandbox-runtime', feature)))
      .SandboxManager;
  } catch (error) {
    throw noSandbox(errorMessage(error));
  }
}

/** Lets one command reach `domains`. The proxy runs only while commands use it. */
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
      if (--users > 0) return;
      // The helpers do not keep the process alive, so something must while it waits for them.
      using _alive = setInterval(() => undefined, 1000);
      await manager.reset();
      helpers.dispose();
    });
  try {
    manager.registerCommandNetworkLists(commandId, { allowedDomains: [...domains] });
  } catch (error) {
    await close();
    throw error;
  }
  return { manager, commandId, close };
}

/**
 * Runs `wrap` while the manager has no list of domains. It keeps its last list for ever, and takes the network from each
 * command that it wraps while it has one.
 */
export function withoutDomains<Result>(manager: Manager, wrap: () => Promise<Result>): Promise<Result> {
  return inTurn(QUEUE, async () => {
    const config = manager.getConfig();
    if (!config || !isOurs) return wrap();
    const { allowedDomains: _, ...network } = config.network;
    manager.updateConfig({ ...config, network } as SandboxRuntimeConfig);
    return wrap().finally(() => manager.updateConfig(config));
  });
}

async function start(manager: Manager, programs: Partial<SandboxRuntimeConfig>): Promise<void> {
  if (manager.getProxyPort() !== undefined) {
    throw noSandbox('this process already runs sandbox-runtime with rules of its own. Wrap that one in a ShellSandbox');
  }
  const before = new Set(SIGNALS.flatMap((signal) => process.listeners(signal)));
  const children: ChildProcess[] = [];
  const onChild = (message: unknown): unknown =>
    starting.getStore() && children.push((message as { process: ChildProcess }).process);
  const rgPath = await packagedRipgrep();
  subscribe('child_process', onChild);
  const started = starting.run(true, () =>
    manager.initialize({
      network: { allowedDomains: [], deniedDomains: [] },
      filesystem: { denyRead: [], allowWrite: [], denyWrite: [] },
      // It insists on a ripgrep, which only its file rules for Linux use.
      ripgrep: { command: rgPath },
      ...programs,
    }),
  );
  await started
    .finally(() => unsubscribe('child_process', onChild))
    .catch((error: unknown) => Promise.reject(noSandbox(errorMessage(error))));
  isOurs = true;
  // Its relays would keep an idle host alive, and outlive a killed one.
  helpers = new DisposableStack();
  for (const child of children.filter(({ exitCode }) => exitCode === null)) {
    child.unref();
    if (child.pid) helpers.use(killWithHost(child.pid));
  }
  // Its signal handlers would swallow the host's first Ctrl-C.
  for (const signal of SIGNALS) {
    for (const listener of process.listeners(signal)) {
      if (!before.has(listener) && listener.name === 'cleanupHandler') process.off(signal, listener);
    }
  }
}
