import { type KeywordQuery, rarity } from '../keywords/keyword-query.ts';
import { wordsOf } from '../keywords/words.ts';

/** The score of a clear match. */
export const CLEAR_SCORE = 0.85;

// How much of each kind of evidence makes a match clear by itself.
const CLEAR_KEYWORDS = 1.5;
const CLEAR_MEANING = 0.55;
const CLEAR_NAME = 1.15;

/** The evidence for the best skill. */
export interface Evidence {
  name: string;
  keywords: number;
  /** Its cosine, on a scale from that of an unrelated skill to 1. */
  meaning: number;
}

/**
 * How strong the evidence for a skill is, whatever the size of the catalog and of the request. 1 is just enough for a
 * clear match.
 */
export function strengthOf({ name, keywords, meaning }: Evidence, { stems }: KeywordQuery, skills: number): number {
  const rareWords = keywords / rarity(1, skills) / Math.sqrt(stems.size || 1);
  const nameWords = wordsOf(name);
  const named = nameWords.filter(({ stem }) => stems.has(stem)).length / (nameWords.length || 1);
  return Math.hypot(rareWords / CLEAR_KEYWORDS, meaning / CLEAR_MEANING, named / CLEAR_NAME);
}

/** The score of a skill that fits `share` as well as the best one, which has `strength`. It stays under 1. */
export function scoreOf(strength: number, share: number): number {
  const odds = (CLEAR_SCORE / (1 - CLEAR_SCORE)) * strength ** 3 * share ** 4;
  return Math.min(odds / (1 + odds), 1 - 1e-9);
}
