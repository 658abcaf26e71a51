import { existsSync } from 'node:fs';
import { delimiter, isAbsolute, resolve } from 'node:path';
import { expandHome, realPathIfPossible } from '@skillbelt/policy/internal/paths';
import type { Jail } from '../../jail/jail.ts';
import type { AccessOptions } from '../../jail/options.ts';
import { remembered } from '../../remembered.ts';
import { PATH_VARIABLES } from '../environment.ts';
import { CACHE_MS, isTrusted } from '../host-programs.ts';
import { isCovered, outermost } from '../path-sets.ts';
import type { SandboxRequest } from '../sandbox.ts';
import type { ShellOptions } from '../shell-options.ts';
import { programPaths } from './programs.ts';

type ResolvedPaths = [asWritten: string, real: string][];

/** The roots that only commands have, as real paths. */
export type ShellRoots = Record<'readable' | 'writable' | 'packages', string[]>;

const knownPrograms = new Map<string, ResolvedPaths>();

/** Resolves the shell's own roots. It is done once, so that a command cannot redirect one by planting a link. */
export function findShellRoots(
  jail: Jail,
  { readable = [], writable = [], packageDirectory }: ShellOptions,
): ShellRoots {
  const real = (path: string): string => realPathIfPossible(hostPath(jail, path));
  return {
    readable: readable.map(real),
    writable: writable.map(real),
    packages: [packageDirectory ?? []].flat().map(real),
  };
}

/** Drops the roots that are missing, or that have been replaced by a link since the host named them. */
export function usableRoots(roots: string[]): string[] {
  return outermost(roots).filter((root) => existsSync(root) && realPathIfPossible(root) === root);
}

/** The programs that a command with these roots and variables can run, and the links through which its paths are known. */
export function visiblePrograms(
  jail: Jail,
  options: AccessOptions & ShellOptions,
  { readable, writable, env, network }: Pick<SandboxRequest, 'readable' | 'writable' | 'env' | 'network'>,
): Pick<SandboxRequest, 'programs' | 'aliases'> {
  const untrusted = [jail.workspace, ...writable];
  const inVariables = PATH_VARIABLES.flatMap((name) => env[name]?.split(delimiter) ?? []).filter(
    (path) => isAbsolute(path) && existsSync(path) && isTrusted(path, untrusted),
  );
  const programs = [
    ...cachedPrograms(env.PATH, jail.userDirectory, untrusted, network !== false),
    ...withRealPaths([...new Set(inVariables)]),
  ];
  const roots = new Set(readable);
  const mounted = outermost(programs.map(([, real]) => real)).filter((path) => !isCovered(path, roots));
  const visible = new Set([...readable, ...mounted]);
  const named = [options.extraAllowedDirectories, options.readable, options.writable].flatMap((paths = []) =>
    paths.map((path) => hostPath(jail, path)),
  );
  const aliases = [
    ...programs,
    ...withRealPaths([resolve(expandHome(options.workspace, jail.userDirectory)), ...named]),
  ].filter(([asWritten, real]) => !isCovered(asWritten, visible) && isCovered(real, visible));
  return { programs: mounted, aliases: new Map(aliases) };
}

function hostPath({ workspace, userDirectory }: Jail, path: string): string {
  return resolve(workspace, expandHome(path, userDirectory));
}

function withRealPaths(paths: string[]): ResolvedPaths {
  return paths.map((path) => [path, realPathIfPossible(path)]);
}

/** The search takes a few hundred system calls. A cached answer can only miss a program that was installed a moment ago. */
function cachedPrograms(...args: Parameters<typeof programPaths>): ResolvedPaths {
  const key = JSON.stringify([args, Math.floor(Date.now() / CACHE_MS)]);
  return remembered(knownPrograms, key, () => withRealPaths([...new Set(programPaths(...args))]));
}
