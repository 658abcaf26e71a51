import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { expandHome, realPathOrSpelling } from '@skillbelt/policy/internal/paths';
import type { Jail } from '../../jail/jail.ts';
import type { AccessOptions } from '../../jail/options.ts';
import { remembered } from '../../remembered.ts';
import { isCovered, outermost } from '../path-sets.ts';
import type { SandboxRequest } from '../sandbox.ts';
import type { ShellOptions } from '../shell-options.ts';
import { nestedGitControlPaths } from './nested-repositories.ts';
import { programPaths } from './programs.ts';

type Spellings = [spelled: string, real: string][];

/** The roots that only commands have, as real paths. */
export type MoreRoots = Record<'readable' | 'writable', string[]>;

const knownPrograms = new Map<string, Spellings>();
const PROGRAMS_KEPT_MS = 30_000;

/** Resolves the shell's own roots. It is done once, so that a command cannot redirect one by planting a link. */
export function moreRoots(jail: Jail, { readable = [], writable = [] }: ShellOptions): MoreRoots {
  const real = (path: string): string => realPathOrSpelling(jail.absolute(path));
  return { readable: readable.map(real), writable: writable.map(real) };
}

/** A request with its roots and programs. Nothing in it is hidden or read-only yet. */
export function baseRequest(
  jail: Jail,
  options: AccessOptions & ShellOptions,
  more: MoreRoots,
  env: Record<string, string>,
): Omit<SandboxRequest, 'command' | 'cwd'> {
  const { workspace } = jail;
  const network =
    typeof options.network === 'object' && options.network.length === 0 ? false : (options.network ?? false);
  const writable = usableRoots([...jail.writableRoots(), ...more.writable]);
  const readable = usableRoots([...jail.readableRoots(), ...more.readable, ...writable]);

  const programs = cachedPrograms(env.PATH, jail.userDirectory, [workspace, ...writable], network !== false);
  const roots = new Set(readable);
  const mounted = outermost(programs.map(([, real]) => real)).filter((path) => !isCovered(path, roots));
  const visible = new Set([...readable, ...mounted]);
  const named = [options.extraAllowedDirectories, options.readable, options.writable].flatMap((paths = []) =>
    paths.map((path) => jail.absolute(path)),
  );
  const aliases = [
    ...programs,
    ...withRealPaths([resolve(expandHome(options.workspace, jail.userDirectory)), ...named]),
  ].filter(([spelled, real]) => !isCovered(spelled, visible) && isCovered(real, visible));
  return {
    env,
    workspace,
    readable,
    writable,
    readOnly: [],
    hidden: [],
    git: { config: '', ignore: '' },
    programs: mounted,
    aliases: new Map(aliases),
    network,
  };
}

/** What must not change inside the writable folders. */
export function readOnlyPaths(jail: Jail, writable: string[], more: string[]): string[] {
  if (writable.length === 0) return [];
  const nested = writable.flatMap((root) => nestedGitControlPaths(root, jail.userDirectory));
  const paths = [...jail.protectedPaths(), ...nested, ...nested.map(realPathOrSpelling), ...more];
  const roots = new Set(writable);
  const guarded = new Set(paths);
  return outermost([
    ...paths.filter((path) => isCovered(path, roots)),
    ...writable.filter((root) => isCovered(root, guarded)),
  ]);
}

/** A root that has become a link since the host named it would lead somewhere else. */
function usableRoots(roots: string[]): string[] {
  return outermost(roots).filter((root) => existsSync(root) && realPathOrSpelling(root) === root);
}

function withRealPaths(paths: string[]): Spellings {
  return paths.map((path) => [path, realPathOrSpelling(path)]);
}

/** Looking takes a few hundred system calls, and an old answer only lacks a program that was installed since. */
function cachedPrograms(...args: Parameters<typeof programPaths>): Spellings {
  const key = JSON.stringify([args, Math.floor(Date.now() / PROGRAMS_KEPT_MS)]);
  return remembered(knownPrograms, key, () => withRealPaths([...new Set(programPaths(...args))]));
}
