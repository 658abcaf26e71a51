import { existsSync, mkdirSync, mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { SkillbeltError } from '@skillbelt/policy';
import { isInside, relativeInside } from '@skillbelt/policy/internal/paths';
import type { ScratchArea, ScratchFolder } from '../../jail/scratch-area.ts';
import { topFolderInTmp } from '../path-sets.ts';
import { hostFolder } from '../process/host-folder.ts';
import { removeTree } from '../remove-tree.ts';

/** Where bubblewrap shows the two folders. */
const SHOWN = { tmp: '/tmp', home: '/home/skillbelt' };
/** The home folder's path if `/home` is itself a root, since no mount point can be created in a root. */
const SPARE_HOME = '/dev/shm/home';

/** If a host never ends a conversation, its scratch area is removed when the tools are garbage-collected. */
const dropped = new FinalizationRegistry(removeTree);

/** One conversation's temporary folder and home folder. They are made on first use. */
export class Scratch implements ScratchArea, Disposable {
  folders: readonly ScratchFolder[] = [];
  readonly #isMounted: boolean;
  #folder: string | undefined;
  #hasEnded = false;

  /** `isMounted` says that the sandbox shows the folders under short paths, and not under their real ones. */
  constructor(isMounted: boolean) {
    this.#isMounted = isMounted;
  }

  /** The two folders, for a command that has these roots. */
  open(roots: readonly string[]): Record<'tmp' | 'home', ScratchFolder> {
    if (this.#hasEnded) throw new SkillbeltError('conversation-ended', 'This conversation has ended. Start a new one.');
    if (!this.#folder || !existsSync(this.#folder)) {
      this.#folder = mkdtempSync(join(hostFolder(), 'conversation-'));
      dropped.register(this, this.#folder, this);
      for (const name of Object.keys(SHOWN)) mkdirSync(join(this.#folder, name));
    }
    const [tmp, home] = [join(this.#folder, 'tmp'), join(this.#folder, 'home')];
    const shown = this.#isMounted ? shownPaths(roots) : { tmp, home };
    const folders = { tmp: { real: tmp, shown: shown.tmp }, home: { real: home, shown: shown.home } };
    this.folders = Object.values(folders);
    return folders;
  }

  locate(path: string, roots: readonly string[]): string | undefined {
    if (path === '~' || path.startsWith('~/')) return join(this.open(roots).home.real, join('/', path.slice(1)));
    if (this.folders.some(({ real }) => isInside(real, path))) return path;
    // A real root wins, and so do the folders in /tmp that lead to one.
    if (!this.#isMounted || roots.some((root) => isInside(topFolderInTmp(root) ?? root, path))) return undefined;
    const shown = shownPaths(roots);
    for (const name of ['tmp', 'home'] as const) {
      const below = relativeInside(shown[name], path);
      if (below !== undefined) return join(this.open(roots)[name].real, below);
    }
    return undefined;
  }

  [Symbol.dispose](): void {
    this.#hasEnded = true;
    this.folders = [];
    dropped.unregister(this);
    if (this.#folder) removeTree(this.#folder);
  }
}

function shownPaths(roots: readonly string[]): typeof SHOWN {
  const isTaken = roots.some((root) => isInside(root, SHOWN.home) || isInside(SHOWN.home, root));
  return isTaken ? { ...SHOWN, home: SPARE_HOME } : SHOWN;
}
