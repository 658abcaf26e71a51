import { cacheDirectory } from '../../../scan/cache-directory.ts';
import { existingWorkspace } from '../../install/skills-root.ts';
import type { SourceTree } from '../tree/source-tree.ts';
import type { FetchContext, FetchOptions } from './fetch-context.ts';
import { cachedRepository } from './git-cache.ts';
import { gitTree } from './git-tree.ts';
import { type OpenedTree, openTree } from './open-tree.ts';
import type { Source } from './parse-source.ts';
import { findIndex, type WellKnownIndex } from './well-known.ts';

/** The sources of one command. Each is fetched and listed once, however many skills come from it. */
export class Sources {
  readonly context: FetchContext;
  readonly #latest = new Map<string, Promise<OpenedTree>>();
  readonly #indexes = new Map<string, Promise<WellKnownIndex | undefined>>();
  readonly #commits = new Map<string, SourceTree>();

  constructor({ onProgress, signal, ...homes }: FetchOptions) {
    const { userDirectory } = homes;
    const [workspace, cache] = [existingWorkspace(homes), cacheDirectory(userDirectory)];
    this.context = { workspace, userDirectory, cache, onProgress, signal };
  }

  /** The source as it is now. */
  open(source: Source): Promise<OpenedTree> {
    const key = JSON.stringify([source.type, source.location, source.ref, source.digest]);
    return this.#latest.getOrInsertComputed(key, () => openTree(source, this.context));
  }

  /** The well-known index at or below a web address. */
  index(location: string): Promise<WellKnownIndex | undefined> {
    return this.#indexes.getOrInsertComputed(location, () => findIndex(location, this.context));
  }

  /** The tree of a commit, if the cache holds it. */
  cachedCommit(url: string, commit: string): SourceTree | undefined {
    if (!this.#commits.has(commit)) {
      const repository = cachedRepository(url, commit, this.context);
      if (repository) this.#commits.set(commit, gitTree(repository, commit));
    }
    return this.#commits.get(commit);
  }
}
