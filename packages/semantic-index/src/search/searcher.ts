import { SkillbeltError } from '@skillbelt/policy';
import { checkSettings } from '../settings.ts';
import type { IndexVersion } from '../store-contract.ts';
import { earlierContext, withEarlierContext } from './follow-up.ts';
import { type Ranking, rank, type SkillMatch } from './rank.ts';

/** The options of one search. */
export interface SkillSearchOptions {
  /** The most skills to return. By default, the index's `retrievalLimit`. */
  limit?: number;
  /** Leave out matches below this score, from 0 to 1. None by default. */
  minScore?: number;
  /** The user's previous messages, oldest first. None by default. */
  earlier?: readonly string[];
  /** Only the skills for which this is true. By default, all. */
  filter?: (name: string) => boolean;
  /** Stops the search. */
  signal?: AbortSignal;
}

/** An index, and the function that embeds a request if the index has vectors. */
export interface Searcher {
  version: IndexVersion;
  embed?: (text: string, signal?: AbortSignal) => Promise<Float32Array | undefined>;
}

/** Of a longer request, this much is read at each end, since the question usually comes before or after pasted text. */
const END_LENGTH = 8000;

/** One search's settings, as the steps that apply them. */
interface Ranker {
  limit: number;
  /** Ranks one message by itself. */
  rankOne(message: string): Promise<Ranking>;
  strongEnough(matches: SkillMatch[]): SkillMatch[];
}

/** Checks the arguments of a search. */
export function rankerFor({ version, embed }: Searcher, query: string, options: SkillSearchOptions): Ranker {
  if (typeof query !== 'string') throw new SkillbeltError('invalid-option', 'The request must be a string.');
  checkSettings(options);
  const { limit = version.info.retrievalLimit, minScore = 0, filter, signal } = options;
  return {
    limit,
    async rankOne(message) {
      signal?.throwIfAborted();
      const text =
        message.length > END_LENGTH * 2 ? `${message.slice(0, END_LENGTH)}\n${message.slice(-END_LENGTH)}` : message;
      if (text.trim() === '' || version.info.skills === 0) return { matches: [], doubtful: false };
      return rank(version, { text, vector: await embed?.(text, signal), limit, filter });
    },
    strongEnough: (matches) => matches.filter(({ score }) => score >= minScore),
  };
}

/** The skills that fit `query`, best first. */
export async function search(searcher: Searcher, query: string, options: SkillSearchOptions): Promise<SkillMatch[]> {
  const { rankOne, limit, strongEnough } = rankerFor(searcher, query, options);
  const { matches } = await rankOne(query);
  return strongEnough(withEarlierContext(query, matches, await earlierContext(options.earlier ?? [], rankOne), limit));
}
