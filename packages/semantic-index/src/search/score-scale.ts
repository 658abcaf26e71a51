/** The score of a clear match. */
export const CLEAR_SCORE = 0.85;

/** Either of these alone makes a match clear, and they add up. */
const CLEAR_KEYWORDS = 1.6;
const CLEAR_MEANING = 0.55;

/**
 * How much speaks for a skill, where 1 is just enough to be clear. `rareWords` is its keyword score in units of a
 * word that no other skill has, so that the size of the catalog drops out; `meaning` is its share of the cosine's range.
 */
export function evidenceOf(rareWords: number, requestWords: number, meaning: number): number {
  return Math.hypot(rareWords / Math.sqrt(requestWords || 1) / CLEAR_KEYWORDS, meaning / CLEAR_MEANING);
}

/** The score of a skill that fits `share` as well as the best one, for which `evidence` speaks. It stays under 1. */
export function scoreOf(evidence: number, share: number): number {
  const odds = (CLEAR_SCORE / (1 - CLEAR_SCORE)) * (evidence * share ** 2) ** 3;
  return Math.min(odds / (1 + odds), 1 - 1e-9);
}
