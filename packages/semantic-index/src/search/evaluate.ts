import { SkillbeltError } from '@skillbelt/policy';
import type { SkillMatch } from './rank.ts';

/** A request, and the names of the skills that it needs. */
export interface LabelledQuery {
  /** The request, as a user would write it. */
  query: string;
  /** The names of the skills that it needs. */
  relevant: string[];
}

/** A request whose skills were not ranked as they should be. */
export interface RankingMiss extends LabelledQuery {
  /** Where the first relevant skill stands, from 1. Absent if none is in the first ten. */
  rank?: number;
  /** The first ten. */
  found: string[];
}

/** How well a set of labelled requests was ranked. */
export interface RankingReport {
  /** The number of requests. */
  queries: number;
  /** The share of requests whose first skill is relevant. */
  hitAt1: number;
  /** The share of a request's relevant skills that are in the first ten, averaged over the requests. */
  recallAt10: number;
  /** The requests that fall short of either. */
  misses: RankingMiss[];
}

/** Measures how well an index or a retriever finds the skills of labelled requests. */
export async function evaluateRanking(
  ranker: { search(query: string, options: { limit: number }): Promise<Pick<SkillMatch, 'name'>[]> },
  queries: readonly LabelledQuery[],
): Promise<RankingReport> {
  if (queries.length === 0 || queries.some(({ relevant }) => relevant.length === 0)) {
    throw new SkillbeltError('invalid-option', 'Give at least one query, and at least one relevant skill for each.');
  }
  const misses: RankingMiss[] = [];
  let hits = 0;
  let recalled = 0;
  for (const { query, relevant } of queries) {
    const found = (await ranker.search(query, { limit: 10 })).map(({ name }) => name);
    const rank = found.findIndex((name) => relevant.includes(name)) + 1;
    const recall = relevant.filter((name) => found.includes(name)).length / relevant.length;
    if (rank === 1) hits++;
    recalled += recall;
    if (rank !== 1 || recall < 1) misses.push({ query, relevant, rank: rank || undefined, found });
  }
  return { queries: queries.length, hitAt1: hits / queries.length, recallAt10: recalled / queries.length, misses };
}
