import { randomUUID } from 'node:crypto';
import { readlinkSync, renameSync, symlinkSync } from 'node:fs';
import { dirname } from 'node:path';
import { errorCode, lstatIfExists } from '@skillbelt/policy/internal';
import { guardLink } from '../../jail/guarded-links.ts';
import { isCovered, outermost, parentsOf } from '../path-sets.ts';
import type { SandboxRequest } from '../sandbox.ts';
import { holdPlaceholder, isPlaceholder } from './placeholders.ts';

/** Keeps a request's read-only paths as they are, for the length of one command. */
export class Protection {
  #mounts: string[] = [];
  readonly #links = new Map<string, string>();
  readonly #releases: (() => void)[] = [];

  /** The existing, real paths to mount read-only. */
  get mounts(): string[] {
    return outermost(this.#mounts);
  }

  /** The protected links. Nothing can be mounted on a link, so `release` puts back any that the command replaced. */
  get links(): string[] {
    return [...this.#links.keys()];
  }

  prepare({ readOnly, writable, hidden }: SandboxRequest): void {
    const roots = new Set(writable);
    const masks = new Set(hidden.map(({ path }) => path));
    for (const path of readOnly) {
      const steps = [path, ...parentsOf(path)].filter((step) => isCovered(step, roots)).reverse();
      const last =
        steps.find((step) => masks.has(step) || isPlaceholder(step) || !lstatIfExists(step)?.isDirectory()) ?? path;
      this.#protect(last, last === path);
    }
    // A mask is read-only already. Its path is still held above, since it may be another command's stand-in.
    this.#mounts = this.#mounts.filter((path) => !masks.has(path));
  }

  /** Call it once every process of the command has ended. Gives a note for each link that it put back. */
  release(): string[] {
    for (const release of this.#releases.splice(0)) release();
    return [...this.#links].flatMap(([path, target]) => {
      const stats = lstatIfExists(path);
      if (stats?.isSymbolicLink() && readlinkSync(path) === target) return [];
      const aside = `${path}.rejected-${randomUUID().slice(0, 8)}`;
      if (stats) renameSync(path, aside);
      symlinkSync(target, path);
      return [`${path} is a read-only link, and was put back.${stats ? ` What had replaced it is now ${aside}.` : ''}`];
    });
  }

  #protect(path: string, isLastPart: boolean): void {
    const stats = lstatIfExists(path);
    if (stats?.isSymbolicLink()) {
      this.#links.set(path, readlinkSync(path));
      this.#releases.push(guardLink(path));
      return;
    }
    try {
      if (!stats || isPlaceholder(path)) this.#releases.push(holdPlaceholder(path, isLastPart));
      this.#mounts.push(path);
    } catch (error) {
      if (!['EACCES', 'EPERM', 'EROFS'].includes(errorCode(error) ?? '')) throw error;
      // The folder takes no new name now, and the command must not be the one to change that.
      this.#mounts.push(dirname(path));
    }
  }
}
