import { type KeywordQuery, rarity } from '../keywords/keyword-query.ts';
import { wordKindsOf } from '../request/everyday-words.ts';

// The keyword score that is as likely chance as not, in units of a word that only one skill has. A request of a few
// words cannot reach the first, so it is also judged by its score for each word.
const TELLING_TOTAL = 3.5;
const TELLING_PER_WORD = 1.5;
/** The share of everyday words in a usual request, and how fast a larger share makes a match less telling. */
const USUAL_EVERYDAY_SHARE = 0.2;
const EVERYDAY_DISCOUNT = 0.7;
const STEEPNESS = 6;

/**
 * How far a request's best keyword score can be trusted, from 0 to 1. A request in plain words shares a word or two with
 * hundreds of skills by chance, and one in a skill's own words scores several times as high.
 */
export function keywordTrust(text: string, query: KeywordQuery, bestKeywords: number, skills: number): number {
  const { all, topical } = wordKindsOf(text);
  const rareWords = bestKeywords / rarity(1, skills);
  const perWord = rareWords / Math.sqrt(query.stems.size || 1);
  const everydayShare = all > 0 ? 1 - topical / all : 0;
  const evidence =
    Math.max(rareWords / TELLING_TOTAL, perWord / TELLING_PER_WORD) *
    Math.exp(EVERYDAY_DISCOUNT * (USUAL_EVERYDAY_SHARE - everydayShare));
  return Math.max(query.pageLike, 1 / (1 + evidence ** -STEEPNESS));
}
