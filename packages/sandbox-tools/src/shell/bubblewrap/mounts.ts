import { lstatSync, mkdirSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { isInside, parentsOf } from '@skillbelt/policy/internal/paths';
import { isCovered, topFolderInTmp } from '../path-sets.ts';
import type { Descriptors } from './descriptors.ts';
import type { Bubblewrap } from './installation.ts';
import { preparedOptions, programOptions } from './program-mounts.ts';
import { type BubblewrapRequest, type Overlay, PRIVATE } from './request.ts';

const OWN_MOUNTS = ['--proc', '/proc', '--remount-ro', '/proc', '--dev', '/dev'];

/** The options that mount a real path, by default at its own place. */
type Bind = (path: string, access: 'read' | 'write', place?: string) => string[];

/** The options that build the sandbox's file system, on an empty root. Hidden paths are still to be masked. */
export function mountOptions(
  request: BubblewrapRequest,
  { bindsDescriptors }: Bubblewrap,
  descriptors: Descriptors,
  isPrepared: boolean,
): string[] {
  const { readable, writable, readOnly, scratch, files = new Map(), binds = new Map(), overlays = new Map() } = request;
  const bind: Bind = (path, access, place = path) => {
    const option = access === 'write' ? '--bind' : '--ro-bind';
    return bindsDescriptors ? [`${option}-fd`, descriptors.path(path), place] : [option, path, place];
  };
  const mounted = new Set([...readable, ...request.programs]);
  const tmpParents = tmpParentsOf(request, mounted);
  const home = bind(scratch.home, 'write', request.home);
  return [
    ...OWN_MOUNTS,
    ...bind(scratch.tmp, 'write', '/tmp'),
    ...tmpParents.flatMap((path) => ['--tmpfs', path]),
    ...(isPrepared
      ? preparedOptions(request, [...readable, request.home, '/tmp'])
      : programOptions(request, descriptors)),
    ...readable.filter((root) => !writable.includes(root) && !overlays.has(root)).flatMap((root) => bind(root, 'read')),
    ...writable.flatMap((root) => [...pinOptions(root, request, bind), ...bind(root, 'write')]),
    ...[...overlays].flatMap(([root, overlay]) => overlayOptions(root, overlay)),
    ...readOnly.flatMap((path) => bind(path, 'read')),
    ...(readable.includes('/') ? OWN_MOUNTS : []),
    ...home,
    ...[...binds].flatMap(([place, { source, access }]) => bind(source, access, place)),
    ...[...files].flatMap(([place, text]) => {
      // A mount costs more than a plain file, and is needed only to cover an existing file.
      const option = place.startsWith(`${PRIVATE}/`) ? '--file' : '--ro-bind-data';
      return ['--perms', '555', option, descriptors.input(text), place];
    }),
    ...(readable.includes('/') ? [] : ['--remount-ro', '/']),
    ...tmpParents.flatMap((path) => ['--remount-ro', path]),
  ];
}

/** For a root such as `/tmp/a/b`, `/tmp/a` is shown as an empty read-only folder, so that a write there does not land in the scratch area. */
function tmpParentsOf({ aliases, scratch }: BubblewrapRequest, mounted: ReadonlySet<string>): string[] {
  const tmpParents = new Set([...mounted, ...aliases.keys()].flatMap((path) => topFolderInTmp(path) ?? []));
  // A link that an earlier command left under such a name would lead bubblewrap's mounts astray.
  for (const path of tmpParents.values().map((folder) => join(scratch.tmp, basename(folder)))) {
    if (lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) unlinkSync(path);
  }
  const empty = [...tmpParents].filter((path) => !isCovered(path, mounted) && !aliases.has(path));
  for (const folder of empty) mkdirSync(join(scratch.tmp, basename(folder)), { recursive: true });
  return empty;
}

function overlayOptions(root: string, { layers, upper, work }: Overlay): string[] {
  return [...[root, ...layers].flatMap((layer) => ['--overlay-src', layer]), '--overlay', upper, work, root];
}

/**
 * Renaming a folder would carry a hidden or read-only path out from under its rule. Linux renames no folder that has
 * anything mounted on it, even where a later mount covers that. So each gets a mount, and then the root is mounted over
 * them all: the folders are fixed, and a file can still be renamed from one to another.
 */
function pinOptions(root: string, { hidden, readOnly, pinned = [] }: BubblewrapRequest, bind: Bind): string[] {
  const guarded = [...hidden.map(({ path }) => path), ...readOnly, ...pinned];
  const folders = [...new Set(guarded.flatMap(parentsOf))].filter(
    (folder) => folder !== root && isInside(root, folder),
  );
  if (folders.length === 0) return [];
  const deepestFirst = folders.sort((a, b) => b.length - a.length);
  return [...bind(root, 'read'), ...deepestFirst.flatMap((folder) => ['--tmpfs', folder])];
}
