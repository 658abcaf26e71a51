import type { SkillMatch } from './rank.ts';
import { CLEAR_SCORE } from './score-scale.ts';

const MESSAGES_BACK = 6;

/**
 * Adds the best skills of the conversation so far to those of its latest message, since "now do the other file"
 * says nothing by itself. They keep a third of the list, and come after a new subject's clear matches.
 */
export async function withEarlierContext(
  latest: SkillMatch[],
  earlier: readonly string[],
  limit: number,
  search: (message: string) => Promise<SkillMatch[]>,
): Promise<SkillMatch[]> {
  let context: SkillMatch[] = [];
  for (const message of earlier.slice(-MESSAGES_BACK).reverse()) {
    const matches = await search(message);
    if (bestScore(matches) > bestScore(context)) context = matches;
    if (bestScore(context) >= CLEAR_SCORE) break;
  }
  const standsAlone = bestScore(latest) >= CLEAR_SCORE;
  const carried = context
    .slice(0, (standsAlone ? Math.floor : Math.ceil)(limit / 3))
    .map((match) => ({ ...match, score: standsAlone ? Math.min(match.score, CLEAR_SCORE) : match.score }));
  const isCarried = (name: string): boolean => carried.some((match) => match.name === name);
  const places = limit - carried.length;
  const others = latest.filter(({ name }) => !isCarried(name));
  const again = latest.filter(({ name }) => isCarried(name));
  const merged = [...others.slice(0, places), ...again, ...carried].sort((a, b) => b.score - a.score);
  return merged.filter(({ name }, at) => merged.findIndex((match) => match.name === name) === at);
}

function bestScore(matches: SkillMatch[]): number {
  return matches[0]?.score ?? 0;
}
