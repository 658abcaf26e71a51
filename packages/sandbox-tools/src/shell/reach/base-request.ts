import type { SandboxSetup } from '../bubblewrap/request.ts';
import { commandEnvironment } from '../environment.ts';
import type { Confinement } from './confinement.ts';
import { visiblePrograms } from './roots.ts';

/** A sandbox with these roots, the machine's programs and a command's variables. Nothing in it is hidden or protected yet. */
export function baseRequest(
  { jail, options, scratch }: Confinement,
  readable: string[],
  writable: string[],
): SandboxSetup {
  const { tmp, home } = scratch.open(readable);
  const hasNoDomain = typeof options.network === 'object' && options.network.length === 0;
  const network = hasNoDomain ? false : (options.network ?? false);
  // A sandbox of the host's own decides for itself what its commands have as a home and a temporary folder.
  const folders = options.sandbox
    ? { home: jail.userDirectory, tmp: process.env.TMPDIR }
    : { home: home.shown, tmp: tmp.shown };
  const env = commandEnvironment({ ...options, network }, folders);
  const { programs, aliases } = visiblePrograms(jail, options, { readable, writable, env, network });
  if (!options.sandbox) env.PATH += `:${home.shown}/.local/bin`;
  return {
    workspace: jail.workspace,
    cwd: jail.workspace,
    env,
    readable,
    writable,
    network,
    programs,
    aliases,
    scratch: { tmp: tmp.real, home: home.real },
    home: home.shown,
    readOnly: [],
    hidden: [],
    git: { config: '', ignore: '' },
  };
}
