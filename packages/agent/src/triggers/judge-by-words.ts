import { type CatalogSkill, loadCatalog } from '@skillbelt/discovery';
import { createSkillRetriever } from '@skillbelt/semantic-index';
import type { SkillView } from '../catalog/skill-view.ts';
import type { TriggerOutcome } from './trigger-report.ts';
import { matchWords, requestWords, type WordMatch } from './word-match.ts';

/** In a small catalog some skill ranks first for any request, so a leader must also match this strongly. */
const LEAST_STRENGTH = 0.95;

/** Decides whether a request triggers a skill. */
export type Judge = (query: string, skill: CatalogSkill) => Promise<TriggerOutcome>;

interface Contender extends WordMatch {
  name: string;
}

/** Ranks by the words of names and descriptions, since a model sees no more of a skill before it chooses one. */
export function judgeByWords({ catalog, offered }: SkillView): Judge {
  const headers = loadCatalog({
    workspace: catalog.workspace,
    sourceMode: 'replace',
    skills: [...offered.values()].map(({ name, description, whenToUse }) => ({ name, description, whenToUse })),
  });
  // With a threshold that the catalog is within, the retriever opens no index and loads no model.
  const retriever = createSkillRetriever(headers, { threshold: offered.size, embedder: false });

  return async (query, skill) => {
    const words = requestWords(query);
    const [first, second] = await retriever.search(query, { limit: 2 });
    const contender = (name: string): Contender => ({ name, ...matchWords(words, catalog.require(name)) });
    const own = contender(skill.name);
    if (first?.name !== skill.name) return outcomeBehind(own, first && contender(first.name));
    // Only a skill that the request names has this score.
    if (first.score === 1) return { outcome: 'triggered', reason: 'The request names it.', words: own.words };
    return outcomeAhead(own, second && contender(second.name));
  };
}

function outcomeAhead(own: Contender, second: Contender | undefined): TriggerOutcome {
  if (own.strength < LEAST_STRENGTH) return tooWeak(own);
  if (second && isTie(own, second)) return tie(own, second);
  return { outcome: 'triggered', reason: `It leads on ${listed(own.words)}.`, words: own.words };
}

function outcomeBehind(own: Contender, first: Contender | undefined): TriggerOutcome {
  if (!first || first.words.length === 0) return tooWeak(own);
  if (own.strength >= LEAST_STRENGTH && isTie(first, own)) return tie(own, first);
  const ownPart = own.words.length > 0 ? `matches ${listed(own.words)}` : 'matches no word';
  const reason = `${first.name} wins on ${listed(first.words)}. This skill ${ownPart}.`;
  return { outcome: 'not-triggered', reason, words: own.words, winner: first.name, winnerWords: first.words };
}

/** With no evidence of its own, the leader is ahead only by chance, such as a shorter description. */
function isTie(leader: Contender, follower: Contender): boolean {
  return leader.evidence.isSubsetOf(follower.evidence);
}

function tie({ words }: Contender, other: Contender): TriggerOutcome {
  const reason = `It ties with ${other.name}: both match ${listed(words.filter((word) => other.words.includes(word)))}.`;
  return { outcome: 'unclear', reason, words, winner: other.name, winnerWords: other.words };
}

function tooWeak({ words }: Contender): TriggerOutcome {
  const reason =
    words.length > 0
      ? `Its name and description match only ${listed(words)}, which is too little of the request.`
      : 'Its name and description match no word of the request.';
  return { outcome: 'not-triggered', reason, words };
}

function listed(words: string[]): string {
  const shown = words.slice(0, 8).map((word) => `"${word}"`);
  return shown.join(', ') + (words.length > shown.length ? ` and ${words.length - shown.length} more` : '');
}
