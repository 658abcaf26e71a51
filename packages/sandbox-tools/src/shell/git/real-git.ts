import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { realPathOrSpelling } from '@skillbelt/policy/internal/paths';
import { remembered } from '../../remembered.ts';
import { probe } from '../bubblewrap/installation.ts';
import { type BubblewrapRequest, PRIVATE } from '../bubblewrap/request.ts';
import { findProgram } from '../host-programs.ts';
import { isCovered } from '../path-sets.ts';

/** The machine's git, as a sandbox has it. */
export interface RealGit {
  /** The file that the shim covers. */
  program: string;
  /** Where the shim finds git all the same. */
  twin: string;
}

const execPaths = new Map<string, Promise<string>>();

/** Finds git. Most installations have a second copy among git's helpers. For the others, the caller mounts one. */
export async function findRealGit({
  workspace,
  writable,
  programs,
}: Omit<BubblewrapRequest, 'command'>): Promise<RealGit | undefined> {
  const found = findProgram('git', [workspace, ...writable]);
  if (!found) return undefined;
  const program = realPathOrSpelling(found);
  const helpers = await remembered(execPaths, program, () => probe([program, '--exec-path']).catch(() => ''));
  const twin = realPathOrSpelling(join(helpers.trim(), 'git'));
  const isUsable = twin !== program && existsSync(twin) && isCovered(twin, new Set(programs));
  return { program, twin: isUsable ? twin : `${PRIVATE}/git` };
}
