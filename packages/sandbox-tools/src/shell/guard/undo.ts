import { randomUUID } from 'node:crypto';
import { constants, copyFileSync, mkdirSync, readlinkSync, renameSync, symlinkSync, unlinkSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { errorMessage } from '@skillbelt/policy/internal/errors';
import { lstatIfExists, parentsOf } from '@skillbelt/policy/internal/paths';
import { withFile, withFolder } from '../../jail/pinned.ts';
import { type Content, filesBelow, putContent } from './content.ts';
import { removeIfNoFiles } from './folders.ts';

/** A protected path whose change was undone. */
export interface Undone {
  path: string;
  /** Where the undone content is kept. */
  copy?: string | undefined;
  /** Why the change could not be undone after all. */
  failure?: string;
}

/** Undoes the changes of one command. It keeps a copy of each, since the user may have made it while the command ran. */
export class Undo {
  readonly undone: Undone[] = [];
  readonly #copies: string;

  /** `home` is the user's home folder. */
  constructor(home: string) {
    const time = new Date().toISOString().replace(/:|\..*/g, '');
    this.#copies = join(home, '.local', 'state', 'skillbelt', 'undone', `${time}-${randomUUID().slice(0, 8)}`);
  }

  /** Gives a real path this content, or removes it if there is none. A failure is recorded and not thrown. */
  async restore(path: string, content: Content | undefined): Promise<void> {
    try {
      // A link in place of a parent folder would lead the next steps somewhere else.
      const obstacle = parentsOf(path).find((parent) => lstatIfExists(parent)?.isDirectory() === false) ?? path;
      const [copy] = await Array.fromAsync(filesBelow(obstacle), (file) => this.#moveAside(file));
      await removeIfNoFiles(obstacle, [dirname(obstacle)]);
      if (content) await putContent(path, content);
      this.undone.push({ path, copy });
    } catch (error) {
      this.undone.push({ path, failure: errorMessage(error) });
    }
  }

  /** Moves a file or link to the folder of copies, and returns its new path. */
  #moveAside(path: string): Promise<string> {
    const copy = join(this.#copies, path.replace(/^\w:/, ''));
    return withFolder(dirname(path), async (folder) => {
      const pinned = join(folder, basename(path));
      try {
        mkdirSync(dirname(copy), { recursive: true, mode: 0o700 });
        if (lstatIfExists(pinned)?.isSymbolicLink()) symlinkSync(readlinkSync(pinned), copy);
        else await withFile(path, ({ fd }) => copyFileSync(`/dev/fd/${fd}`, copy, constants.COPYFILE_EXCL));
        unlinkSync(pinned);
        return copy;
      } catch {
        // With a full disk or no home folder, the file can still be renamed to something that no program reads.
        const suffix = `.undone-${randomUUID().slice(0, 8)}`;
        renameSync(pinned, pinned + suffix);
        return path + suffix;
      }
    });
  }
}
