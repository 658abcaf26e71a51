// A path can be swapped for a link after the jail has checked it. These functions open a checked, real path and then
// prove that the descriptor is what lies at that path.
import {
  closeSync,
  constants,
  existsSync,
  fstatSync,
  lstatSync,
  mkdirSync,
  openSync,
  readlinkSync,
  type Stats,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';

import { errorCode } from '@skillbelt/policy/internal/errors';
import { lstatIfExists, realPath } from '@skillbelt/policy/internal/paths';
import { PathFault } from './path-fault.ts';

/** Linux names each descriptor's file here, and a path through it stays in that very folder. */
const DESCRIPTORS = '/proc/self/fd';
const HAS_DESCRIPTOR_PATHS = process.platform === 'linux' && existsSync(DESCRIPTORS);
const MACOS_NOFOLLOW_ANY = 0x20000000;
const NO_LINKS = process.platform === 'darwin' ? MACOS_NOFOLLOW_ANY : constants.O_NOFOLLOW;

/** An open regular file. */
export interface PinnedFile {
  fd: number;
  stats: Stats;
}

/** Runs `use` on the regular file at a real path. A folder, a FIFO or a device is refused before it is opened. */
export async function withFile<Result>(
  real: string,
  use: (file: PinnedFile) => Result | Promise<Result>,
): Promise<Result> {
  requireFile(lstatSync(real));
  const fd = openSync(real, constants.O_RDONLY | constants.O_NONBLOCK | NO_LINKS);
  try {
    const stats = fstatSync(fd);
    if (!(HAS_DESCRIPTOR_PATHS ? isOpenAt(fd, real) : isStillAt(stats, real))) throw swapped();
    requireFile(stats);
    return await use({ fd, stats });
  } finally {
    closeSync(fd);
  }
}

/** Runs `use` with a path that stands for the folder at a real path. On Linux no later swap can redirect it. */
export async function withFolder<Result>(
  real: string,
  use: (folder: string) => Result | Promise<Result>,
): Promise<Result> {
  if (!HAS_DESCRIPTOR_PATHS) {
    if (realPath(real) !== real) throw swapped();
    return use(real);
  }
  const fd = openSync(real, constants.O_RDONLY | constants.O_DIRECTORY);
  try {
    if (!isOpenAt(fd, real)) throw swapped();
    return await use(`${DESCRIPTORS}/${fd}`);
  } finally {
    closeSync(fd);
  }
}

/** Creates the folder at a real path, and each missing one above it, without following a link. */
export async function makeFolder(real: string): Promise<void> {
  if (lstatIfExists(real) || dirname(real) === real) return;
  await makeFolder(dirname(real));
  try {
    await withFolder(dirname(real), (parent) => mkdirSync(join(parent, basename(real))));
  } catch (error) {
    if (errorCode(error) !== 'EEXIST') throw error;
  }
}

/** Throws unless a folder is at the real path. */
export function requireFolder(real: string): void {
  if (!lstatSync(real).isDirectory())
    throw new PathFault('not-a-folder', 'is not a folder. Name the folder that holds it.');
}

function isOpenAt(fd: number, real: string): boolean {
  const opened = readlinkSync(`${DESCRIPTORS}/${fd}`);
  // An editor's save can replace the file just after it is opened.
  return opened === real || opened === `${real} (deleted)`;
}

function isStillAt(opened: Stats, real: string): boolean {
  if (realPath(real) !== real) return false;
  const { dev, ino } = lstatSync(real);
  return dev === opened.dev && ino === opened.ino;
}

function requireFile(stats: Stats): void {
  if (stats.isFile()) return;
  if (stats.isSymbolicLink()) throw swapped();
  const kind = stats.isDirectory() ? 'a folder. Name a file in it' : 'a pipe, socket or device, not a regular file';
  throw new PathFault('not-a-file', `is ${kind}.`);
}

function swapped(): PathFault {
  return new PathFault('path-changed', 'changed while it was being opened, or is a loop of links. Try again.');
}
