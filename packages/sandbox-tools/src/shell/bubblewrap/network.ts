import { randomInt } from 'node:crypto';
import { requireProgram } from './installation.ts';
import { type BubblewrapRequest, PRIVATE } from './request.ts';

const SOCKET = `${PRIVATE}/proxy.sock`;
const LOOPBACK_NAMES = ['localhost', '127.0.0.1', '::1'];

/** The ports of the running commands' relays. Commands that share a loopback each need their own. */
const relayPorts = new Set<number>();

/** What a sandbox needs for its share of the network. */
interface NetworkAccess {
  options: string[];
  env?: Record<string, string>;
  /** Lines of bash that run in the sandbox before the command. */
  prelude?: string;
  close?(): Promise<void>;
}

/** With a list of domains the sandbox still has no network: its one way out is a socket to a proxy that checks names. */
export async function networkAccess(request: BubblewrapRequest): Promise<NetworkAccess> {
  const { network, workspace, writable } = request;
  const untrusted = [workspace, ...writable];
  if (typeof network === 'boolean') return { options: [] };

  const socat = requireProgram('socat', 'socat', untrusted);
  const { openDomainProxy } = await import('../sandbox-runtime/domain-proxy.ts');
  const proxy = await openDomainProxy(network, {
    socatPath: socat,
    bwrapPath: requireProgram('bwrap', 'bubblewrap', untrusted),
  });
  const port = freePort();
  const user = encodeURIComponent(`srt.${Buffer.from(proxy.commandId).toBase64()}`);
  const url = `http://${user}:${proxy.manager.getProxyAuthToken()}@127.0.0.1:${port}`;
  // A loopback name on the list means the host's loopback. Any other means the conversation's own.
  const direct = LOOPBACK_NAMES.filter((name) => !network.some((domain) => domain.includes(name))).join();
  const variables = { http_proxy: url, https_proxy: url, no_proxy: direct };
  const upperCase = Object.entries(variables).map(([name, value]) => [name.toUpperCase(), value]);
  return {
    options: ['--ro-bind', proxy.manager.getLinuxHttpSocketPath() ?? '', SOCKET],
    env: { ...variables, ...Object.fromEntries(upperCase), NODE_USE_ENV_PROXY: '1', SKILLBELT_SOCAT: socat },
    prelude: `
      "$SKILLBELT_SOCAT" TCP4-LISTEN:${port},bind=127.0.0.1,fork,reuseaddr,backlog=4096 UNIX-CONNECT:${SOCKET} &>/dev/null &
      until (: </dev/tcp/127.0.0.1/${port}) 2>/dev/null; do kill -0 $! || exit 125; sleep 0.002; done
      unset SKILLBELT_SOCAT`,
    close() {
      relayPorts.delete(port);
      return proxy.close();
    },
  };
}

/** Above the ports that Linux hands out by itself, where servers rarely listen. */
function freePort(): number {
  const port = randomInt(61_000, 65_000);
  if (relayPorts.has(port)) return freePort();
  relayPorts.add(port);
  return port;
}
