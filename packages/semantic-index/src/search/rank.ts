import { between, type KeywordQuery, keywordQuery } from '../keywords/keyword-query.ts';
import { sentencesOf } from '../keywords/words.ts';
import { namedSkills } from '../request/named-skills.ts';
import type { IndexVersion, StoreCandidate } from '../store-contract.ts';
import { byName } from '../table/text-column.ts';
import { keywordTrust } from './keyword-trust.ts';
import { scoreOf, strengthOf } from './score-scale.ts';

/** A skill that fits a request. */
export interface SkillMatch {
  /** The skill's name. */
  name: string;
  /** The skill's description. */
  description: string;
  /** From 0 to 1. A clear match has 0.85 or more, and only a skill that the request names has 1. */
  score: number;
}

/** The matches of one request, and what is known of them as a whole. */
export interface Ranking {
  matches: SkillMatch[];
  /** Neither words nor meaning speak clearly for the best match. */
  doubtful: boolean;
  /** The highest cosine of any skill, if there are vectors. */
  cosine?: number;
}

export interface RankRequest {
  text: string;
  vector?: Float32Array;
  limit: number;
  filter?: (name: string) => boolean;
}

const LEAST_CANDIDATES = 64;
/** Keywords that may be chance still order the skills that are equally close in meaning. */
const LEAST_KEYWORD_WEIGHT = 0.04;
/** Meaning counts in full beside such keywords, and this much beside keywords that are beyond doubt. */
const LEAST_MEANING_WEIGHT = 0.5;
/** A list is beyond doubt with this much trust in its keywords, or if its first skill is this close in meaning. */
const SURE_TRUST = 0.6;
const SURE_MEANING = 0.55;
const PASSAGE_WEIGHT = 0.7;
const MOST_PASSAGES = 12;
const NOT_LATIN = /[^\P{L}\p{sc=Latin}]/gu;

/** The skills that fit a request: those that it names, then the others, best first. */
export async function rank(version: IndexVersion, request: RankRequest): Promise<Ranking> {
  const query = keywordQuery(request.text);
  const candidates = await candidatesFor(version, request, query);
  const passages = query.pageLike > 0 ? await passageFits(version, request.text) : undefined;
  const cosines = candidates.flatMap(({ cosine }) => cosine ?? []);
  const meaningOf = meaningScale(cosines);
  const bestMeaning = meaningOf(highest(cosines));
  const bestKeywords = highest(candidates.map(({ keywords }) => keywords));
  const trust = keywordTrust(request.text, query, bestKeywords, version.info.skills);
  const keywordWeight = cosines.length > 0 ? between(LEAST_KEYWORD_WEIGHT, 1, trust) : 1;
  const meaningWeight = between(1, LEAST_MEANING_WEIGHT, trust);
  const pinned = namedSkills(request.text, (name) => candidates.some((candidate) => candidate.name === name));

  const ranked = candidates
    .map((candidate) => {
      const { name, keywords, cosine } = candidate;
      const words = keywords / (bestKeywords || 1);
      // A skill that changed after the build has no vector, and must not lose by that.
      const meaning = cosine === undefined ? words * bestMeaning : meaningOf(cosine);
      const passage = query.pageLike * (passages?.get(name) ?? 0);
      const fit = keywordWeight * words + meaningWeight * meaning + PASSAGE_WEIGHT * passage;
      return { candidate, name, keywords, meaning, fit };
    })
    .sort((a, b) => b.fit - a.fit || byName(a, b));
  const [best] = ranked;
  if (!best) return { matches: [], doubtful: true };
  const strength = strengthOf(best, query, version.info.skills);

  const named = new Set(pinned.flatMap(({ name }) => ranked.filter((entry) => entry.name === name)));
  const matches = [...new Set([...named, ...ranked.filter(({ fit }) => fit > 0)])]
    .slice(0, request.limit)
    .map((entry) => ({
      name: entry.name,
      description: entry.candidate.description,
      score: named.has(entry) ? 1 : scoreOf(strength, entry.fit / best.fit),
    }));
  const isSure = (trust >= SURE_TRUST || best.meaning >= SURE_MEANING) && !isForeignTo(matches, request.text);
  return { matches, doubtful: named.size === 0 && !isSure, cosine: cosines.length > 0 ? highest(cosines) : undefined };
}

/** The few skills that share a request's script match it well, whatever they are about. */
function isForeignTo(matches: SkillMatch[], text: string): boolean {
  const isLatin = (words: string): boolean => (words.match(NOT_LATIN)?.length ?? 0) < words.length / 5;
  return !isLatin(text) && matches.filter(({ description }) => isLatin(description)).length * 2 > matches.length;
}

function highest(values: number[]): number {
  return values.reduce((most, value) => Math.max(most, value), 0);
}

/**
 * The cosine of unrelated texts ranges from 0 to 0.7, depending on the model. The worst candidate stands for it, and is
 * scaled to 0.
 */
function meaningScale(cosines: number[]): (cosine: number) => number {
  const worst = cosines.length < 3 ? 0 : cosines.reduce((least, cosine) => Math.min(least, cosine), 0.95);
  const unrelated = Math.max(0, worst);
  return (cosine) => Math.max(0, cosine - unrelated) / (1 - unrelated);
}

/** The candidates that pass the filter. The search widens until there are enough, or no more. */
async function candidatesFor(
  version: IndexVersion,
  request: RankRequest,
  { terms }: KeywordQuery,
): Promise<StoreCandidate[]> {
  const { text, vector, limit, filter = () => true } = request;
  const include = namedSkills(text, () => true).flatMap(({ name }) => [name, name.toLowerCase()]);
  const enough = Math.max(LEAST_CANDIDATES, limit * 2);
  for (let count = enough; ; count *= 8) {
    const found = await version.search({ terms, vector, count: Math.min(count, version.info.skills), include });
    const allowed = found.filter(({ name }) => filter(name));
    if (allowed.length >= enough / 2 || found.length < count / 2 || count >= version.info.skills) return allowed;
  }
}

/**
 * For each skill, how well it fits its best passage of the request, from 0 to 1. Scored whole, a long task hides its
 * smaller parts.
 */
async function passageFits(version: IndexVersion, text: string): Promise<Map<string, number>> {
  const sentences = sentencesOf(text);
  const step = Math.ceil(sentences.length / MOST_PASSAGES);
  const fits = new Map<string, number>();
  for (let start = 0; start < sentences.length; start += step) {
    const { terms } = keywordQuery(sentences.slice(start, start + step).join(' '));
    for (const { name, keywords } of await version.search({ terms, count: 32, include: [] })) {
      fits.set(name, Math.max(keywords, fits.get(name) ?? 0));
    }
  }
  const best = highest([...fits.values()]) || 1;
  return new Map([...fits].map(([name, fit]) => [name, fit / best]));
}
