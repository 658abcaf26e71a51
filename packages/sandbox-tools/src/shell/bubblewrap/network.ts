import type { SandboxRequest } from '../sandbox.ts';
import { requireProgram } from './installation.ts';

const PROXY_PORT = 3128;

/** Starts the relay, waits until it listens, and becomes the command. */
const RELAY = `
"$0" TCP4-LISTEN:${PROXY_PORT},bind=127.0.0.1,fork,backlog=4096 "UNIX-CONNECT:$1" >/dev/null 2>&1 &
until (: </dev/tcp/127.0.0.1/${PROXY_PORT}) 2>/dev/null; do kill -0 $! || exit 125; sleep 0.002; done
shift; exec "$@"`;

/** What a sandbox needs for its share of the network. */
interface NetworkAccess {
  options: string[];
  env?: Record<string, string>;
  /** What runs in the sandbox before the command, and starts it. */
  launcher: string[];
  close?(): Promise<void>;
}

/** With a list of domains the sandbox still has no network: its one way out is a socket to a proxy that checks names. */
export async function networkAccess(
  { network, workspace, writable }: SandboxRequest,
  privateFolder: string,
): Promise<NetworkAccess> {
  if (typeof network === 'boolean') return { options: network ? ['--share-net'] : [], launcher: [] };
  const untrusted = [workspace, ...writable];
  const socat = requireProgram('socat', 'socat', untrusted);
  const { openDomainProxy } = await import('../sandbox-runtime/domain-proxy.ts');
  const { manager, commandId, close } = await openDomainProxy(network, {
    socatPath: socat,
    bwrapPath: requireProgram('bwrap', 'bubblewrap', untrusted),
  });
  const user = encodeURIComponent(`srt.${Buffer.from(commandId).toString('base64')}`);
  const url = `http://${user}:${manager.getProxyAuthToken()}@127.0.0.1:${PROXY_PORT}`;
  const socket = `${privateFolder}/proxy.sock`;
  return {
    options: ['--ro-bind', manager.getLinuxHttpSocketPath() ?? '', socket],
    env: { HTTP_PROXY: url, HTTPS_PROXY: url, http_proxy: url, https_proxy: url, NODE_USE_ENV_PROXY: '1' },
    launcher: ['bash', '-c', RELAY, socat, socket],
    close,
  };
}
