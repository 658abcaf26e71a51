import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { realPathIfPossible } from '@skillbelt/policy/internal/paths';
import { remembered } from '../../remembered.ts';
import { probe } from '../bubblewrap/installation.ts';
import { PRIVATE, type SandboxSetup } from '../bubblewrap/request.ts';
import { findProgram } from '../host-programs.ts';
import { isCovered } from '../path-sets.ts';

/** Where a sandbox has the machine's git. */
export interface RealGit {
  /** The git on `PATH`. The shim is mounted over this file. */
  program: string;
  /** A second path to the same program, which the shim does not cover. */
  unshimmed: string;
}

const MOUNTED_GIT = `${PRIVATE}/git`;
const execPaths = new Map<string, Promise<string>>();

/** Finds git. Most installations have a second copy in `git --exec-path`. For the others, `withGit` mounts one. */
export async function findRealGit({ workspace, writable, programs }: SandboxSetup): Promise<RealGit | undefined> {
  const found = findProgram('git', [workspace, ...writable]);
  if (!found) return undefined;
  const program = realPathIfPossible(found);
  const execPath = await remembered(execPaths, program, () => probe([program, '--exec-path']).catch(() => ''));
  const copy = realPathIfPossible(join(execPath.trim(), 'git'));
  const isUsable = copy !== program && existsSync(copy) && isCovered(copy, new Set(programs));
  return { program, unshimmed: isUsable ? copy : MOUNTED_GIT };
}

/** Adds git's settings to a sandbox, and a second path to git if the installation has none. */
export function withGit(request: SandboxSetup, git: RealGit | undefined): SandboxSetup {
  const files = new Map(request.files)
    .set(`${PRIVATE}/gitconfig`, `${request.git.config}[core]\nexcludesFile = ${PRIVATE}/gitignore\n`)
    .set(`${PRIVATE}/gitignore`, request.git.ignore);
  const binds = new Map(request.binds);
  if (git?.unshimmed === MOUNTED_GIT) binds.set(MOUNTED_GIT, { source: git.program, access: 'read' });
  return { ...request, files, binds };
}
