// A command's home folder is new and empty. These few entries make installed toolchains and `npm install -g` work in
// it, with no variable that a program would not expect.
import { globSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { errorCode } from '@skillbelt/policy/internal/errors';
import { isFolder, relativeInside } from '@skillbelt/policy/internal/paths';
import { makeFolder, withFolder } from '../../jail/pinned.ts';

/** Programs write in these folders too, so only their named parts are linked. */
const SHARED = /^\.(?:cache|config|local(?:\/share(?:\/[^/]+)?)?)\/[^/]+/;
const NOT_LINKED = /^\.(?:cargo|local\/(?:bin|lib))(?:\/|$)/;

/** What goes into a new home folder. */
export interface HomeSources {
  userDirectory: string;
  /** The toolchains that commands can see. */
  programs: readonly string[];
  packageDirectory: string | undefined;
  /** The text of `.gitconfig`. */
  gitConfig: string;
}

/** Creates those entries in the real folder `home`. It overwrites nothing that a command has put there. */
export async function setUpHome(home: string, sources: HomeSources): Promise<void> {
  const { userDirectory, programs, packageDirectory, gitConfig } = sources;
  // With a folder of packages, `.local` and `.cache` are links into it.
  const place = (path: string): string =>
    packageDirectory && /^\.(?:local|cache)\//.test(path)
      ? join(packageDirectory, path.replace(/^\.local\//, ''))
      : join(home, path);
  const link = (path: string, target: string): Promise<void> => create(place(path), (at) => symlinkSync(target, at));
  const write = (path: string, text: string): Promise<void> =>
    create(place(path), (at) => writeFileSync(at, text, { flag: 'wx' }));

  if (packageDirectory) {
    await makeFolder(join(packageDirectory, '.cache'));
    await link('.local', packageDirectory);
    await link('.cache', '.local/.cache');
  }
  await write('.gitconfig', gitConfig);
  await write('.npmrc', 'prefix=${HOME}/.local\nupdate-notifier=false\n');
  // Node's `require` looks in these two last: the packages that commands install globally, and those that the user has.
  await link('.node_modules', '.local/lib/node_modules');
  const installed = join(dirname(process.execPath), '../lib/node_modules');
  if (isFolder(installed)) await link('.node_libraries', installed);

  const personal = programs.flatMap((path) => relativeInside(userDirectory, path) || []);
  const linked = personal
    .filter((path) => !NOT_LINKED.test(path))
    .map((path) => SHARED.exec(path)?.[0] ?? path.split('/')[0]);
  for (const path of new Set(linked)) {
    // A command may download another browser beside those that the user has.
    const parts = path?.startsWith('.cache/') ? globSync(`${path}/*`, { cwd: userDirectory }) : [path ?? []].flat();
    for (const part of parts) await link(part, join(userDirectory, part));
  }
  if (!personal.includes('.local/lib')) return;
  for (const site of globSync('.local/lib/python*/site-packages', { cwd: userDirectory })) {
    await write(join(site, 'user-packages.pth'), `${join(userDirectory, site)}\n`);
  }
}

/** Makes an entry unless one is there. Commands write in these folders, so no link is followed on the way. */
async function create(path: string, make: (pinned: string) => void): Promise<void> {
  try {
    await makeFolder(dirname(path));
    await withFolder(dirname(path), (folder) => make(join(folder, basename(path))));
  } catch (error) {
    if (!['EEXIST', 'ENOTDIR', 'path-changed'].includes(errorCode(error) ?? '')) throw error;
  }
}
