import type { IndexModel } from './embedding/embedder.ts';
import type { QueryTerm } from './keywords/keyword-query.ts';
import type { SkillKeywords } from './keywords/terms.ts';

/** The format's version. Raise it with any change to the file's layout, or to how terms and vectors are made. */
export const INDEX_FORMAT = 2;
/** An index of this format or a later one is searched as it is, and the next build replaces it. */
export const OLDEST_FORMAT = 1;

/** The size and settings of an index. It is plain JSON. */
export interface IndexInfo {
  /** The version of the index's format. */
  format: number;
  /** How many skills the index holds. */
  skills: number;
  /** With this many skills or fewer, an agent lists them all. */
  threshold: number;
  /** How many skills a search returns by default. */
  retrievalLimit: number;
  /** Absent in an index of keywords alone. */
  model?: IndexModel;
}

/** One skill, as an index holds it. */
export interface SkillRecord extends SkillKeywords {
  /** The skill's name, which is unique in an index. */
  name: string;
  /** The skill's description. */
  description: string;
  /** Changes whenever the skill does. */
  digest: string;
  /** The skill's embedding. Only its direction counts. */
  vector?: Int8Array;
}

/** The step from one version of an index to the next. */
export interface IndexUpdate {
  /** The version that this changes, as `read` returned it. Without one, nothing of the old index stays. */
  base?: IndexVersion;
  /** The `info` of the new version. */
  info: IndexInfo;
  /** New and changed skills, ordered by name. They are made as they are asked for. */
  upserts: AsyncIterable<SkillRecord>;
  /** The names of the skills to remove. */
  removals: string[];
  /** Stops the write, which then must publish nothing. */
  signal?: AbortSignal;
}

/** What a store is asked to search for. */
export interface StoreQuery {
  /** The request's keywords. */
  terms: QueryTerm[];
  /** The request's unit vector. */
  vector?: Float32Array;
  /** How many skills to take by keywords, and as many again by vector. */
  count: number;
  /** Skills to add whatever their scores, if they exist. */
  include: string[];
}

/** A skill that a store has found, with its two scores. */
export interface StoreCandidate {
  /** The skill's name. */
  name: string;
  /** The skill's description. */
  description: string;
  /** The sum of BM25 over the query's terms. */
  keywords: number;
  /** Absent if the query or the skill has no vector. */
  cosine?: number;
}

/** One version of an index. It gives the same answers while the next one is written, and after. */
export interface IndexVersion {
  /** The `info` that this version was written with. */
  readonly info: IndexInfo;
  /** Each skill's digest, by name. */
  digests(): Promise<Map<string, string>>;
  /** The best skills by keywords and the best by vector, each once and with both scores, in any order. */
  search(query: StoreQuery): Promise<StoreCandidate[]>;
  /** Whether the store would gain from a write even though no skill changed. */
  wantsRewrite?(): Promise<boolean>;
}

/** Where an index lives. For storage that only holds bytes, `blobStore` makes one from two functions. */
export interface SkillIndexStore {
  /** Names the place in messages, so it holds no password. */
  readonly location: string;
  /** The current version, or nothing if there is none yet. */
  read(): Promise<IndexVersion | undefined>;
  /** Publishes the next version, all at once or not at all. If `base` can no longer be built on, it throws `index-conflict`. */
  write(update: IndexUpdate): Promise<void>;
}
