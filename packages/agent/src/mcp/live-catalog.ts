import { readdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { errorMessage } from '@skillbelt/policy/internal/errors';
import { isFolder, isInside } from '@skillbelt/policy/internal/paths';
import type { SharedState } from '../catalog/shared-state.ts';
import type { Snapshot } from '../catalog/snapshot.ts';

/** The most paths outside any skill that are checked for changes. */
const MAX_SPARE_PATHS = 200;

/** The catalog of a server, which is read again when a skill has been added or removed. */
export class LiveCatalog {
  readonly shared: SharedState;
  readonly #warn: (message: string) => void;
  #paths: string[] = [];
  #stamp = '';

  constructor(shared: SharedState, warn: (message: string) => void) {
    this.shared = shared;
    this.#warn = warn;
    this.#watch();
  }

  /** The catalog as it is on disk. While nothing has changed, this costs a few `stat` calls. */
  current(): Snapshot {
    try {
      if (stampOf(this.#paths) !== this.#stamp) this.#reload();
    } catch (error) {
      this.#warn(`The skills have changed, but the earlier ones stay: ${errorMessage(error)}`);
    }
    return this.shared.snapshot;
  }

  #reload(): void {
    try {
      this.shared.refresh();
    } finally {
      this.#watch();
    }
  }

  #watch(): void {
    this.#paths = watchedPaths(this.shared.snapshot);
    this.#stamp = stampOf(this.#paths);
  }
}

/** Where a new skill would show: the source folders, the folders in them that hold skills, and what else is there. */
function watchedPaths({ catalog: { sources, skills } }: Snapshot): string[] {
  const roots = sources.flatMap(({ status, realPath, path }) => (status === 'refused' ? [] : (realPath ?? path ?? [])));
  const loaded = new Set(skills.map(({ directory }) => directory));
  const parents = new Set(skills.flatMap(({ directory }) => (directory ? dirname(directory) : [])));
  const paths = new Set([
    ...roots,
    ...parents.values().filter((parent) => roots.some((root) => isInside(root, parent))),
  ]);
  const limit = paths.size + MAX_SPARE_PATHS;
  // A set's loop also visits what is added to it meanwhile.
  for (const folder of paths) {
    for (const path of loaded.has(folder) ? [] : entriesOf(folder)) {
      if (paths.size < limit && !loaded.has(path)) paths.add(path);
    }
  }
  return [...paths];
}

function entriesOf(folder: string): string[] {
  return orElse([], () => (isFolder(folder) ? readdirSync(folder).map((name) => join(folder, name)) : []));
}

function stampOf(paths: string[]): string {
  const stats = paths.map((path) => orElse(undefined, () => statSync(path, { throwIfNoEntry: false })));
  return stats.map((each) => `${each?.mtimeMs} ${each?.size} ${each?.nlink}`).join();
}

/** A path that cannot be read holds no skill, and the catalog has reported it. */
function orElse<Value>(fallback: Value, read: () => Value): Value {
  try {
    return read();
  } catch {
    return fallback;
  }
}
