import { randomUUID } from 'node:crypto';
import { readlinkSync, renameSync, symlinkSync } from 'node:fs';
import { dirname } from 'node:path';
import { errorCode } from '@skillbelt/policy/internal/errors';
import { lstatIfExists, parentsOf } from '@skillbelt/policy/internal/paths';
import { guardLink } from '../../jail/guarded-links.ts';
import { isCovered, outermost } from '../path-sets.ts';
import type { SandboxRequest } from '../sandbox.ts';
import { type Claim, claim } from './claims.ts';
import { isStandIn, placeStandIn, removeAfterCrash, removeStandIn } from './stand-ins.ts';

/** Keeps a request's read-only paths as they are, for the length of one command. */
export class Protection {
  /** The existing, real paths to mount read-only. */
  mounts: string[] = [];
  readonly #protected = new Set<string>();
  readonly #links = new Map<string, { target: string; unguard(): void }>();
  #claim: Claim | undefined;

  /** The protected links. Nothing can be mounted on a link, so `release` puts back any that the command replaced. */
  get links(): string[] {
    return [...this.#links.keys()];
  }

  /** The protected paths that exist only while commands run. */
  get standIns(): string[] {
    return [...this.#protected].filter(isStandIn);
  }

  async prepare({ readOnly, writable, hidden }: SandboxRequest): Promise<void> {
    if (readOnly.length === 0) return;
    const roots = new Set(writable);
    const masks = new Set(hidden.map(({ path }) => path));
    const endsTheWay = (step: string): boolean =>
      masks.has(step) || isStandIn(step) || !lstatIfExists(step)?.isDirectory();
    await claim(readOnly, (claimed) => {
      this.#claim = claimed;
      for (const path of readOnly) {
        const steps = [path, ...parentsOf(path)].filter((step) => isCovered(step, roots)).reverse();
        const last = steps.find(endsTheWay) ?? path;
        this.#protect(last, last === path);
      }
    });
    removeAfterCrash(this.standIns);
    // A mask is read-only already.
    this.mounts = outermost([...this.#protected].filter((path) => !masks.has(path)));
  }

  /** Call it once every process of the command has ended. Gives a note for each link that it put back. */
  release(): string[] {
    const notes = [...this.#links].flatMap(([path, { target, unguard }]) => {
      unguard();
      return restoreLink(path, target) ?? [];
    });
    this.#claim?.end((stillClaimed) => {
      for (const path of this.#protected) if (!stillClaimed.has(path)) removeStandIn(path);
    });
    return notes;
  }

  #protect(path: string, isLastPart: boolean): void {
    const stats = lstatIfExists(path);
    if (stats?.isSymbolicLink()) {
      if (!this.#links.has(path)) this.#links.set(path, { target: readlinkSync(path), unguard: guardLink(path) });
      return;
    }
    try {
      if (!stats) placeStandIn(path, isLastPart);
      this.#protected.add(path);
    } catch (error) {
      if (!['EACCES', 'EPERM', 'EROFS'].includes(errorCode(error) ?? '')) throw error;
      // The folder takes no new name now, and the command must not be the one to change that.
      this.#protected.add(dirname(path));
    }
  }
}

/** Puts a link back if it was replaced, and says so. */
function restoreLink(path: string, target: string): string | undefined {
  const stats = lstatIfExists(path);
  if (stats?.isSymbolicLink() && readlinkSync(path) === target) return undefined;
  const aside = `${path}.rejected-${randomUUID().slice(0, 8)}`;
  if (stats) renameSync(path, aside);
  symlinkSync(target, path);
  return `${path} is a read-only link, and was put back.${stats ? ` What had replaced it is now ${aside}.` : ''}`;
}
