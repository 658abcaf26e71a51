// A git command that can write runs on overlays: it sees the roots as they are, and what it writes lands elsewhere.
// A mask would stop it half way, so a layer of stand-ins covers the hidden paths, and a change to one is judged later.
import { existsSync, lstatSync, mkdirSync, mkdtempSync, statfsSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { isInside, lstatIfExists, repositoryTop } from '@skillbelt/policy/internal/paths';
import type { Overlay } from '../bubblewrap/request.ts';
import { PRIVATE } from '../bubblewrap/request.ts';
import { isCovered, outermost } from '../path-sets.ts';
import { hostFolder } from '../process/host-folder.ts';
import { type Ask, GIT, itemsOf } from '../reach/confined-git.ts';
import type { Reach } from '../reach/reach.ts';
import { removeTree } from '../remove-tree.ts';
import { pathspecs } from './users-own.ts';

/** Linux's number for overlayfs, which cannot hold the writable layer of another overlay. */
const OVERLAYFS = 0x794c7630;

/** The roots as one git command sees them. */
export class PrivateView implements Disposable {
  readonly folder: string;
  readonly overlays = new Map<string, Overlay>();
  /** The change time of this moment. A real file with a later one has changed under the command. */
  readonly startedAt: bigint;
  /** The hidden paths in these roots, and the files that are shown without their tokens. */
  readonly covered: ReadonlySet<string>;
  /** The covered files that git tracks. Each stand-in holds what the index does, so git finds it unchanged. */
  readonly tracked = new Set<string>();
  readonly #reach: Reach;

  constructor(reach: Reach, roots: readonly string[]) {
    const own = hostFolder();
    const fits = statfsSync(own).type !== OVERLAYFS && !roots.some((root) => isInside(root, own));
    this.#reach = reach;
    this.folder = mkdtempSync(fits ? join(own, 'git-') : '/dev/shm/skillbelt-git-');
    this.startedAt = lstatSync(this.folder, { bigint: true }).ctimeNs;
    const paths = [...reach.request.hidden.map(({ path }) => path), ...reach.redacted.keys()];
    this.covered = new Set(outermost(paths).filter((path) => isCovered(path, new Set(roots))));
    for (const [index, root] of roots.entries()) {
      const part = (name: string): string => join(this.folder, `${index}-${name}`);
      const layers = [part('blank'), part('stand-ins')];
      this.overlays.set(root, { layers, upper: part('upper'), work: part('work') });
    }
  }

  /** Makes the layers. `ask` must show the roots as a command sees them. */
  async prepare(ask: Ask): Promise<void> {
    for (const { layers, upper, work } of this.overlays.values())
      for (const folder of [...layers, upper, work]) mkdirSync(folder);
    const { redacted, tops, leaks } = this.#reach;
    for (const path of this.covered) {
      // A file in a lower layer keeps the real folder's entries from showing through the folder above it.
      if (lstatIfExists(path)?.isDirectory()) {
        writeAt(this.#inLayer(path, 0), '', 0o600);
        mkdirSync(this.#inLayer(path, 1), { recursive: true });
      } else writeAt(this.#inLayer(path, 1), redacted.get(path) ?? '', redacted.has(path) ? 0o644 : 0);
    }
    if (leaks.length > 0) return;
    for (const [top, paths] of Map.groupBy(this.covered, (path) => repositoryTop(dirname(path)))) {
      if (top && tops.includes(top) && isCovered(top, new Set(this.overlays.keys())))
        await this.#checkOut(top, paths, ask);
    }
  }

  /** Where the command found what it saw at a path when it started. */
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

  async #checkOut(top: string, paths: string[], ask: Ask): Promise<void> {
    const wanted = pathspecs(paths.map((path) => relative(top, path)));
    const listed = itemsOf(await ask([...GIT, 'ls-files', '-z', '--', ...wanted], { cwd: top }));
    const names = listed.filter((name) => isCovered(join(top, name), this.covered));
    if (names.length === 0) return;
    const place = `${PRIVATE}/stand-ins`;
    const binds = new Map([[place, { source: this.#inLayer(top, 1), access: 'write' as const }]]);
    const command = [...GIT, 'checkout-index', '--force', `--prefix=${place}/`, '-z', '--stdin'];
    if ((await ask(command, { cwd: top, binds, input: names.join('\0') })) === undefined) return;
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
