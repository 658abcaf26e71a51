import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { errorMessage } from '@skillbelt/policy/internal/errors';
import { findProgram } from '../host-programs.ts';
import { noSandbox } from '../no-sandbox.ts';

/** The machine's bubblewrap, and what its version and the kernel allow. */
export interface Bubblewrap {
  program: string;
  /** The options that set up the namespaces and drop privileges. */
  isolation: string[];
  /** Whether it can mount an open descriptor, so that a link that is swapped in later cannot redirect the mount. */
  bindsDescriptors: boolean;
  /** Whether it can mount overlays, as it can from version 0.11. */
  hasOverlays: boolean;
}

const ISOLATION = ['--unshare-all', '--unshare-user', '--cap-drop', 'ALL', '--die-with-parent'];
const TRIAL_MOUNTS = ['--ro-bind', '/', '/', '--proc', '/proc', '--dev', '/dev'];

const working = new Map<string, Bubblewrap>();

/** Finds bubblewrap and tries it. A failure is not remembered, so installing it takes effect without a restart. */
export async function findBubblewrap(untrusted: readonly string[]): Promise<Bubblewrap> {
  const program = requireProgram('bwrap', 'bubblewrap', untrusted);
  const found = working.get(program) ?? (await tryOut(program));
  working.set(program, found);
  return found;
}

/** A program that the sandbox needs. The refusal says whether it is missing, or only in the wrong place. */
export function requireProgram(name: string, packageName: string, untrusted: readonly string[]): string {
  const program = findProgram(name, untrusted);
  if (program) return program;
  const untrustedCopy = findProgram(name, []);
  const cause = untrustedCopy
    ? `${untrustedCopy} lies in the workspace or a writable folder, where it could have been replaced`
    : `${name} is not on PATH`;
  throw noSandbox(`${cause}. Install ${packageName} on the system, for example with \`apt install ${packageName}\``);
}

/** Runs a program that is expected to end at once. */
export async function probe([program = '', ...args]: string[]): Promise<string> {
  return (await promisify(execFile)(program, args, { env: {}, timeout: 10_000 })).stdout;
}

async function tryOut(program: string): Promise<Bubblewrap> {
  const start = async (isolation: string[]): Promise<Bubblewrap> => {
    const help = await probe([program, ...isolation, ...TRIAL_MOUNTS, program, '--help']);
    return {
      program,
      isolation,
      bindsDescriptors: help.includes('--ro-bind-fd'),
      hasOverlays: help.includes('--overlay'),
    };
  };
  try {
    // `--disable-userns` needs version 0.8, and a `/proc/sys` that a container has not locked.
    return await start([...ISOLATION, '--disable-userns']).catch(() => start(ISOLATION));
  } catch (error) {
    const lastLine = errorMessage(error).trim().split('\n').at(-1);
    throw noSandbox(
      `bubblewrap failed (${lastLine}). It needs unprivileged user namespaces: on Ubuntu, give bwrap an AppArmor profile that allows userns; in Docker, relax the seccomp profile and the masking of /proc`,
    );
  }
}
