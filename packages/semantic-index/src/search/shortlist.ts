import { hasNoSubject, isCourtesy } from '../request/small-talk.ts';
import { earlierContext, withEarlierContext } from './follow-up.ts';
import type { Ranking, SkillMatch } from './rank.ts';
import { rankerFor, type Searcher, type SkillSearchOptions } from './searcher.ts';

/** The skills to show a model beside a user's message. */
export interface SkillShortlist {
  /** Best first. A greeting or thanks gets none. */
  skills: SkillMatch[];
  /** The right skill may well be missing, so a search in other words is worth its cost. */
  doubtful: boolean;
}

/** A search for one message of a conversation, which need not ask for anything. */
export async function shortlist(
  searcher: Searcher,
  message: string,
  options: SkillSearchOptions,
): Promise<SkillShortlist> {
  const { rankOne, limit, strongEnough } = rankerFor(searcher, message, options);
  const isSmallTalk = (text: string, { matches, cosine }: Ranking): boolean =>
    hasNoSubject(text, cosine) && !matches.some(({ name, score }) => score === 1 || name === text.trim());
  async function rankRequest(text: string): Promise<Ranking> {
    const ranking = await rankOne(text);
    return isSmallTalk(text, ranking) ? { matches: [], doubtful: false } : ranking;
  }

  const { earlier = [] } = options;
  const latest = await rankOne(message);
  if (!isSmallTalk(message, latest)) {
    const context = await earlierContext(earlier, rankRequest);
    const skills = strongEnough(withEarlierContext(message, latest.matches, context, limit));
    // A host that sets a minimum score wants no skill for a request that has none above it.
    return { skills, doubtful: latest.doubtful && (skills.length > 0 || !options.minScore) };
  }
  const kept = isCourtesy(message) ? [] : await earlierContext(earlier, rankRequest);
  return { skills: strongEnough(kept.slice(0, limit)), doubtful: false };
}
