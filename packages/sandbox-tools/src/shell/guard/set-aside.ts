import { randomUUID } from 'node:crypto';
import { constants, copyFileSync, mkdirSync, readlinkSync, renameSync, symlinkSync, unlinkSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { lstatIfExists } from '@skillbelt/policy/internal/paths';
import { withFile, withFolder } from '../../jail/pinned.ts';

/** Keeps what is undone after one command, since it may have been the user's work and not the command's. */
export class Aside {
  readonly #folder: string;

  /** `home` is the user's folder. */
  constructor(home: string) {
    const name = `${new Date().toISOString().replace(/:|\..*/g, '')}-${randomUUID().slice(0, 8)}`;
    this.#folder = join(home, '.local', 'state', 'skillbelt', 'undone', name);
  }

  /** Moves the file or link at a real path out of the way, and returns where it is now. */
  async take(path: string): Promise<string> {
    const copy = join(this.#folder, path.replace(/^\w:/, ''));
    return withFolder(dirname(path), async (folder) => {
      const pinned = join(folder, basename(path));
      try {
        mkdirSync(dirname(copy), { recursive: true, mode: 0o700 });
        if (lstatIfExists(pinned)?.isSymbolicLink()) symlinkSync(readlinkSync(pinned), copy);
        else await withFile(path, ({ fd }) => copyFileSync(`/dev/fd/${fd}`, copy, constants.COPYFILE_EXCL));
        unlinkSync(pinned);
        return copy;
      } catch {
        // With a full disk or no home folder, a new name is all that can be had. No program reads it.
        const suffix = `.undone-${randomUUID().slice(0, 8)}`;
        renameSync(pinned, pinned + suffix);
        return path + suffix;
      }
    });
  }
}
