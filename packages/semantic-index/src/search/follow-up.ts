import { refersBack } from '../request/small-talk.ts';
import type { Ranking, SkillMatch } from './rank.ts';
import { CLEAR_SCORE } from './score-scale.ts';

const MESSAGES_BACK = 6;
const PLAUSIBLE_SCORE = 0.5;
/** The highest score of an earlier subject's skill, once the conversation has moved on. */
const FORMER_SCORE = CLEAR_SCORE - 0.01;

function bestScore(matches: SkillMatch[]): number {
  return matches[0]?.score ?? 0;
}

function distinct(matches: SkillMatch[]): SkillMatch[] {
  const seen = new Set<string>();
  return matches.filter(({ name }) => !seen.has(name) && seen.add(name));
}

/** The matches of the messages back to the last clear one: the best of each, then the second of each, and so on. */
export async function earlierContext(
  earlier: readonly string[],
  rank: (message: string) => Promise<Ranking>,
): Promise<SkillMatch[]> {
  const placed: { match: SkillMatch; place: number }[] = [];
  for (const message of earlier.slice(-MESSAGES_BACK).reverse()) {
    const { matches } = await rank(message);
    for (const [place, match] of matches.entries()) placed.push({ match, place });
    if (bestScore(matches) >= CLEAR_SCORE) break;
  }
  return distinct(placed.sort((a, b) => a.place - b.place || b.match.score - a.match.score).map(({ match }) => match));
}

/**
 * Adds the best skills of the conversation so far to those of its latest message, since "now do the other file"
 * says nothing by itself. They take up to a third of the list, and are no clear match for a new subject.
 */
export function withEarlierContext(
  message: string,
  latest: SkillMatch[],
  context: SkillMatch[],
  limit: number,
): SkillMatch[] {
  if (context.length === 0) return latest;
  const standsAlone = bestScore(latest) >= CLEAR_SCORE;
  const highestScore = !standsAlone && refersBack(message) ? 1 : FORMER_SCORE;
  const carried = context
    .filter(({ score }) => score >= Math.min(PLAUSIBLE_SCORE, bestScore(latest)))
    .slice(0, standsAlone ? Math.floor(limit / 3) : Math.ceil(limit / 3))
    .map((match) => ({ ...match, score: Math.min(match.score, highestScore) }));
  const kept = new Set(
    distinct([...carried, ...latest])
      .slice(0, limit)
      .map(({ name }) => name),
  );
  return distinct([...latest, ...carried].filter(({ name }) => kept.has(name)).sort((a, b) => b.score - a.score));
}
