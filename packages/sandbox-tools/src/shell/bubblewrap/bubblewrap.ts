import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { SkillbeltError } from '@skillbelt/policy';
import { systemProgram } from '../host-programs.ts';
import type { Launch } from '../process/run-process.ts';
import { Descriptors } from './descriptors.ts';
import type { ConversationHolder } from './holder.ts';
import { findBubblewrap, requireProgram } from './installation.ts';
import { maskHidden, tooManyHidden } from './masks.ts';
import { mountOptions } from './mounts.ts';
import { networkAccess } from './network.ts';
import type { BubblewrapRequest } from './request.ts';

/** Bubblewrap takes 9,000 arguments, a few of them from its own command line. */
const MAX_OPTIONS = 8900;

/** A descriptor that the host itself inherited, or that a native addon left open, would lead out of the sandbox. */
const CLOSE_DESCRIPTORS = 'for fd in /proc/self/fd/*; do fd=${fd##*/}; ((fd > 2)) && exec {fd}>&-; done';

/** Reads the command from the input. Each word ends with NUL, and a final `.` proves that the command arrived whole. */
const READ_COMMAND =
  'mapfile -d "" words; [[ ${words[*]: -1} == . ]] || exit; set -- "${words[@]::${#words[@]}-1}"; exec </dev/null';

/** The sandbox of Linux: new namespaces, an empty root, and a mount for each thing that the request allows. */
export async function inBubblewrap(request: BubblewrapRequest, holder: ConversationHolder): Promise<Launch> {
  const untrusted = [request.workspace, ...request.writable];
  const installation = await findBubblewrap(untrusted);
  const nsenter = requireProgram('nsenter', 'util-linux', untrusted);
  const held = new AsyncDisposableStack();
  const descriptors = new Descriptors();
  const status: string[] = [];
  const cleanUp = async (): Promise<undefined> => {
    descriptors.close();
    await untilGone(/"child-pid": (\d+)/.exec(status.join(''))?.[1]);
    await held.disposeAsync();
  };
  try {
    const lease = held.use(await holder.lease(installation, request));
    const network = await networkAccess(request);
    held.defer(() => network.close?.());
    const masks = await maskHidden(request, installation, descriptors);
    // With very many masks, their launcher mounts its own /sys, which covers the programs that the holder has there.
    const isPrepared = lease.hasPrograms && masks.launcher.length === 0;
    const namespaces = ['--user', ...(isPrepared ? ['--mount'] : []), ...(request.network === true ? [] : ['--net'])];
    const enter = [nsenter, '--target', String(lease.pid), '--preserve-credentials', ...namespaces];
    const options = [
      ...installation.isolation,
      // The network to share is the holder's, or with `network: true` the host's.
      '--share-net',
      ...mountOptions(request, installation, descriptors, isPrepared),
      ...masks.options,
      ...network.options,
      ...Object.entries({ ...request.env, ...network.env }).flatMap((variable) => ['--setenv', ...variable]),
      ...['--chdir', request.cwd],
      ...['--info-fd', descriptors.output((text) => status.push(text))],
    ];
    if (options.length > MAX_OPTIONS) throw tooManyMounts(request);
    if (options.some((option) => option.includes('\0')))
      throw new SkillbeltError('invalid-option', 'A variable cannot hold a NUL character.');
    // Options go through a descriptor, so that `ps` shows no variable and none of them steers bubblewrap itself.
    const start = [installation.program, '--args', descriptors.input(`${options.join('\0')}\0`), '--'];
    // The command stays a list of arguments that no shell reads. With -p, bash takes no code from the environment.
    const script = [
      CLOSE_DESCRIPTORS,
      request.command.length === 0 ? READ_COMMAND : '',
      network.prelude,
      'exec "$@"',
    ].join('\n');
    const prelude = [systemProgram('bash', []), '--norc', '-pc', script, 'bash'];
    return {
      command: [...enter, ...masks.launcher, ...start, ...prelude, ...request.command],
      cwd: '/',
      hasPidNamespace: true,
      env: {},
      get stdio() {
        return descriptors.open();
      },
      onSpawn: (child) => descriptors.connect(child),
      cleanUp,
    };
  } catch (error) {
    await cleanUp();
    throw error;
  }
}

function tooManyMounts({ hidden, readOnly }: BubblewrapRequest): SkillbeltError {
  if (hidden.length > readOnly.length) return tooManyHidden(hidden);
  return new SkillbeltError(
    'too-many-protected-paths',
    `The command was not run: ${readOnly.length} paths must stay read-only, more than the sandbox can mount. Each git repository adds one. Ask the user for a narrower workspace.`,
  );
}

/** Waits for the first process of the PID namespace. It ends after all the others, which may be after bubblewrap itself. */
async function untilGone(pid: string | undefined): Promise<void> {
  for (let waited = 0; pid && waited < 5000 && isAlive(pid); waited++) await setTimeout(1);
}

function isAlive(pid: string): boolean {
  try {
    return /^\d+ \(.*\) [^ZX]/.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}
