import type { SkillCatalog } from '@skillbelt/discovery';
import { errorCode } from '@skillbelt/policy/internal/errors';
import type { Diagnostic } from '@skillbelt/skill-format';
import { attempt } from '../cache/cache-file.ts';
import type { SkillEmbedder } from '../embedding/embedder.ts';
import { checkSettings, DEFAULT_LIMIT, DEFAULT_THRESHOLD } from '../settings.ts';
import type { SkillIndexStore } from '../store-contract.ts';
import { indexPath } from '../stores/blob-store.ts';
import { peekIndex } from '../table/index-file.ts';
import { foundSearcher, keywordSearcher, requiredSearcher, smallSearcher } from './catalog-searcher.ts';
import { indexSource } from './open-index.ts';
import type { SkillMatch } from './rank.ts';
import { type Searcher, type SkillSearchOptions, search } from './searcher.ts';
import { type SkillShortlist, shortlist } from './shortlist.ts';

/** How the skills of a large catalog are chosen. */
export interface SemanticDiscoveryOptions {
  /** Relative to the workspace. By default `.skillbelt/skills-index`. */
  indexFile?: string;
  /** A store to read the index from, in place of the file. None by default. */
  store?: SkillIndexStore;
  /** How many skills a search returns. By default the index's `retrievalLimit`, or 10. */
  limit?: number;
  /** Leave out matches below this score, from 0 to 1. With it, even a small catalog is ranked. None by default. */
  minScore?: number;
  /** By default the local model that the index records. False ranks by keywords alone. */
  embedder?: SkillEmbedder | false;
  /** With this many skills or fewer, all are listed. By default the index file's `threshold`, or 50. */
  threshold?: number;
  /** Called with the reason if an index that the host did not name cannot be used in full. None by default. */
  onDiagnostic?: (diagnostic: Diagnostic) => void;
}

/** The options of `createSkillRetriever`. */
export interface SkillRetrieverOptions extends SemanticDiscoveryOptions {
  /** Whether a missing, damaged or outdated index is an error. By default it is, if one is named. */
  required?: boolean;
  /** The skills that the model may see. By default, all. */
  filter?: (name: string) => boolean;
  /** The folder that `~` stands for, under which the cache is kept. By default, the home folder. */
  userDirectory?: string;
}

/** Finds the skills of one catalog that fit a request. */
export interface SkillRetriever {
  /** False if the catalog is small enough to list. `search` works either way. */
  ranks: boolean;
  /** Whether the catalog is small enough to list, even if a `minScore` has it ranked. */
  listable: boolean;
  /** How many skills a search returns, unless it is given a `limit` of its own. */
  limit: number;
  /** The skills that fit `query`, best first. */
  search(query: string, options?: SkillSearchOptions): Promise<SkillMatch[]>;
  /** A search for a user's message. It gives small talk no skills of its own, and says whether it doubts the list. */
  shortlist(message: string, options?: SkillSearchOptions): Promise<SkillShortlist>;
}

/**
 * Ranks a catalog with its index if that is usable, and otherwise by keywords. Only the index's header is read before
 * the first search.
 */
export function createSkillRetriever(catalog: SkillCatalog, options: SkillRetrieverOptions = {}): SkillRetriever {
  checkSettings(options);
  const { store, indexFile, minScore, filter = () => true, required = Boolean(store ?? indexFile) } = options;
  const file = indexPath(catalog.workspace, indexFile, options.userDirectory);
  const header = store ? undefined : attempt(() => peekIndex(file));
  const { threshold = header?.threshold ?? DEFAULT_THRESHOLD } = options;
  const skills = catalog.skills.filter(({ modelInvocable }) => modelInvocable);
  const listable = skills.filter(({ name }) => filter(name)).length <= threshold;
  const ranks = minScore !== undefined || !listable;
  const context = { ...options, catalog, source: indexSource(store ?? file, catalog.workspace) };
  const limit = options.limit ?? header?.retrievalLimit;

  function load(): Promise<Searcher> {
    if (!ranks) return keywordSearcher(context);
    if (skills.length <= threshold && !store && !header?.model) return smallSearcher(context);
    return required ? requiredSearcher(context) : foundSearcher(context);
  }
  let searcher: Promise<Searcher> | undefined;
  async function withCurrent<Result>(use: (current: Searcher) => Promise<Result>): Promise<Result> {
    const wasLoaded = searcher !== undefined;
    // A failure is not kept, so the search works as soon as the index has been built.
    searcher ??= load().catch((error) => {
      searcher = undefined;
      throw error;
    });
    return use(await searcher).catch((error) => {
      if (errorCode(error) !== 'index-stale' || !wasLoaded) throw error;
      // The store has dropped the version that was loaded, and may hold a current one.
      searcher = undefined;
      return withCurrent(use);
    });
  }
  const withDefaults = (given: SkillSearchOptions = {}): SkillSearchOptions => ({
    ...given,
    limit: given.limit ?? limit,
    minScore: given.minScore ?? minScore,
    filter: (name) => filter(name) && (given.filter?.(name) ?? true),
  });

  return {
    ranks,
    listable,
    limit: limit ?? DEFAULT_LIMIT,
    search: (query, given) => withCurrent((current) => search(current, query, withDefaults(given))),
    shortlist: (message, given) => withCurrent((current) => shortlist(current, message, withDefaults(given))),
  };
}
