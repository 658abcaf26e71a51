import { isInside, parentsOf } from '@skillbelt/policy/internal/paths';
import { isCovered } from '../path-sets.ts';
import type { SandboxRequest } from '../sandbox.ts';
import type { Descriptors } from './descriptors.ts';
import type { Bubblewrap } from './installation.ts';
import { programOptions } from './program-mounts.ts';
import type { Protection } from './protection.ts';

export const SCRATCH = '/tmp';
const OWN_MOUNTS = ['--proc', '/proc', '--remount-ro', '/proc', '--dev', '/dev'];

/** The options that mount a real path at its own place. */
type Bind = (path: string, access: 'read' | 'write') => string[];

/** The options that build the sandbox's file system, on an empty root. Hidden paths are still to be masked. */
export function mountOptions(
  request: SandboxRequest,
  protection: Protection,
  { bindsDescriptors }: Bubblewrap,
  descriptors: Descriptors,
): string[] {
  const { readable, writable } = request;
  const bind: Bind = (path, access) => {
    const option = access === 'write' ? '--bind' : '--ro-bind';
    return bindsDescriptors ? [`${option}-fd`, descriptors.path(path), path] : [option, path, path];
  };
  const frames = framesOf(request);
  return [
    ...OWN_MOUNTS,
    ...[SCRATCH, ...frames].flatMap((path) => ['--tmpfs', path]),
    ...programOptions(request, descriptors),
    ...readable.filter((root) => !writable.includes(root)).flatMap((root) => bind(root, 'read')),
    ...writable.flatMap((root) => [...pinOptions(root, request, protection, bind), ...bind(root, 'write')]),
    ...protection.mounts.flatMap((path) => bind(path, 'read')),
    ...(readable.includes('/') ? OWN_MOUNTS : ['--remount-ro', '/']),
    ...frames.flatMap((path) => ['--remount-ro', path]),
  ];
}

/** The empty folders in `/tmp` that lead to a root or are the home folder. A write there must fail, not vanish. */
function framesOf({ readable, programs, env }: SandboxRequest): string[] {
  const mounted = new Set([...readable, ...programs]);
  const frames = [...mounted, env.HOME ?? '/'].flatMap((path) => /^\/tmp\/[^/]+/.exec(path) ?? []);
  return [...new Set(frames)].filter((path) => !isCovered(path, mounted));
}

/**
 * Renaming a folder would carry a hidden or read-only path out from under its rule. Linux renames no folder that has
 * anything mounted on it, even where a later mount covers that. So each gets a mount, and then the root is mounted over
 * them all: the folders are fixed, and a file can still be renamed from one to another.
 */
function pinOptions(root: string, { hidden }: SandboxRequest, { mounts, links }: Protection, bind: Bind): string[] {
  const guarded = [...hidden.map(({ path }) => path), ...mounts, ...links];
  const folders = [...new Set(guarded.flatMap(parentsOf))].filter(
    (folder) => folder !== root && isInside(root, folder),
  );
  if (folders.length === 0) return [];
  const deepestFirst = folders.sort((a, b) => b.length - a.length);
  return [...bind(root, 'read'), ...deepestFirst.flatMap((folder) => ['--tmpfs', folder])];
}
