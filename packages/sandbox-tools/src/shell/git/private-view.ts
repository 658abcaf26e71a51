// A git command that can write runs on overlays: it sees the roots as they are, and what it writes lands elsewhere.
// Git would fail half way on a masked path. So each hidden path is covered by a stand-in, an ordinary file or folder
// without the real content, and a change to a stand-in is judged afterwards.
import { existsSync, lstatSync, mkdirSync, mkdtempSync, statfsSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { isInside, lstatIfExists } from '@skillbelt/policy/internal/paths';
import type { Overlay } from '../bubblewrap/request.ts';
import { PRIVATE } from '../bubblewrap/request.ts';
import { isCovered, outermost } from '../path-sets.ts';
import { hostFolder } from '../process/host-folder.ts';
import { GIT, type Query } from '../reach/confined-git.ts';
import type { Reach } from '../reach/reach.ts';
import { removeTree } from '../remove-tree.ts';
import { byWorkTree, trackedFiles } from './users-own.ts';

/** Linux's number for overlayfs, which cannot hold the writable layer of another overlay. */
const OVERLAYFS = 0x794c7630;

/** The roots as one git command sees them. */
export class PrivateView implements Disposable {
  readonly folder: string;
  readonly overlays = new Map<string, Overlay>();
  /** When the view was made. A real file with a later change time was changed while git ran. */
  readonly startedAt: bigint;
  /** The hidden paths in these roots, and the files that are shown without their tokens. */
  readonly covered: ReadonlySet<string>;
  /** The covered files that git tracks. Each stand-in holds what the index does, so git finds it unchanged. */
  readonly tracked = new Set<string>();
  readonly #reach: Reach;

  constructor(reach: Reach, roots: readonly string[]) {
    const own = hostFolder();
    const canHoldLayers = statfsSync(own).type !== OVERLAYFS && !roots.some((root) => isInside(root, own));
    this.#reach = reach;
    this.folder = mkdtempSync(canHoldLayers ? join(own, 'git-') : '/dev/shm/skillbelt-git-');
    this.startedAt = lstatSync(this.folder, { bigint: true }).ctimeNs;
    const paths = [...reach.request.hidden.map(({ path }) => path), ...reach.redacted.keys()];
    this.covered = new Set(outermost(paths).filter((path) => isCovered(path, new Set(roots))));
    for (const [index, root] of roots.entries()) {
      const part = (name: string): string => join(this.folder, `${index}-${name}`);
      const layers = [part('blank'), part('stand-ins')];
      this.overlays.set(root, { layers, upper: part('upper'), work: part('work') });
    }
  }

  /** Creates the layers and the stand-ins. `query` must see the roots as a command does. */
  async prepare(query: Query): Promise<void> {
    for (const { layers, upper, work } of this.overlays.values())
      for (const folder of [...layers, upper, work]) mkdirSync(folder);
    const { redacted, workTrees, leaks } = this.#reach;
    for (const path of this.covered) {
      // A file in a lower layer keeps the real folder's entries from showing through the folder above it.
      if (lstatIfExists(path)?.isDirectory()) {
        writeAt(this.#inLayer(path, 0), '', 0o600);
        mkdirSync(this.#inLayer(path, 1), { recursive: true });
      } else writeAt(this.#inLayer(path, 1), redacted.get(path) ?? '', redacted.has(path) ? 0o644 : 0);
    }
    if (leaks.length > 0) return;
    for (const [top, paths] of byWorkTree(this.covered)) {
      if (top && workTrees.includes(top) && isCovered(top, new Set(this.overlays.keys())))
        await this.#checkOut(top, paths, query);
    }
  }

  /** The file that git saw at a path when it started: the stand-in, or else the real one. */
  before(path: string): string {
    return isCovered(path, this.covered) ? this.#inLayer(path, 1) : path;
  }

  /** Where the command's own version of a path is, if it has written one. */
  after(path: string): string {
    const [root, { upper }] = this.#overlayOf(path);
    return join(upper, relative(root, path));
  }

  /** Whether a path exists, or did, in the view. */
  has(path: string): boolean {
    return existsSync(this.after(path)) || existsSync(path);
  }

  [Symbol.dispose](): void {
    removeTree(this.folder);
  }

  /** Gives each stand-in for a tracked file the content that the index has. */
  async #checkOut(top: string, paths: string[], query: Query): Promise<void> {
    const listed = (await trackedFiles(top, paths, query)) ?? [];
    const names = listed.filter((path) => isCovered(path, this.covered)).map((path) => relative(top, path));
    if (names.length === 0) return;
    const place = `${PRIVATE}/stand-ins`;
    const binds = new Map([[place, { source: this.#inLayer(top, 1), access: 'write' as const }]]);
    const command = [...GIT, 'checkout-index', '--force', `--prefix=${place}/`, '-z', '--stdin'];
    if ((await query(command, { cwd: top, binds, input: names.join('\0') })) === undefined) return;
    for (const name of names) this.tracked.add(join(top, name));
  }

  #inLayer(path: string, layer: 0 | 1): string {
    const [root, { layers }] = this.#overlayOf(path);
    return join(layers[layer] ?? '', relative(root, path));
  }

  #overlayOf(path: string): [root: string, overlay: Overlay] {
    const found = this.overlays.entries().find(([root]) => isInside(root, path));
    if (!found) throw new Error(`${path} lies outside the writable folders.`);
    return found;
  }
}

function writeAt(path: string, text: string, mode: number): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text, { mode });
}
