import { SkillsIndexBuilder } from '../build/index-builder.ts';
import type { SkillsIndexOptions } from '../build/index-options.ts';
import type { SkillEmbedder } from '../embedding/embedder.ts';
import type { IndexInfo, SkillIndexStore } from '../store-contract.ts';
import { DEFAULT_INDEX_FILE, indexPath } from '../stores/blob-store.ts';
import { indexSource, readVersion, searcherOf } from './open-index.ts';
import type { SkillMatch } from './rank.ts';
import { type Searcher, type SkillSearchOptions, search } from './searcher.ts';

/** The options of `SkillsIndex.open`. */
export interface OpenIndexOptions {
  /** By default the local model that the index records. False searches by keywords alone. */
  embedder?: SkillEmbedder | false;
}

/**
 * A built index. It searches what it holds, without looking at the skills' files. `createSkillRetriever` also checks
 * that it is current.
 */
export class SkillsIndex {
  /** The index's size, settings and embedding model. */
  readonly info: IndexInfo;
  readonly #load: () => Promise<Searcher>;
  #searcher: Promise<Searcher> | undefined;

  private constructor(info: IndexInfo, load: () => Promise<Searcher>) {
    this.info = info;
    this.#load = load;
  }

  /** Starts a builder, with no options set unless you pass some. */
  static builder(options?: SkillsIndexOptions): SkillsIndexBuilder {
    return new SkillsIndexBuilder(options);
  }

  /** Opens an index file or a store. The model loads on the first search. */
  static async open(
    place: string | SkillIndexStore = DEFAULT_INDEX_FILE,
    { embedder }: OpenIndexOptions = {},
  ): Promise<SkillsIndex> {
    const source = indexSource(typeof place === 'string' ? indexPath('.', place) : place, '.');
    const version = await readVersion(source);
    return new SkillsIndex(version.info, () => searcherOf(source, version, embedder));
  }

  /** The skills that fit `query`, best first. */
  async search(query: string, options: SkillSearchOptions = {}): Promise<SkillMatch[]> {
    this.#searcher ??= this.#load();
    return search(await this.#searcher, query, options);
  }
}
