import { type KeywordQuery, keywordQuery, rarity } from '../keywords/keyword-query.ts';
import { sentencesOf } from '../keywords/words.ts';
import { namedSkills } from '../request/named-skills.ts';
import type { IndexVersion, StoreCandidate } from '../stores/store.ts';
import { byName } from '../table/text-column.ts';
import { evidenceOf, scoreOf } from './score-scale.ts';

/** A skill that fits a request. */
export interface SkillMatch {
  name: string;
  description: string;
  /** From 0 to 1. A clear match has 0.85 or more, and only a skill that the request names has 1. */
  score: number;
}

export interface RankRequest {
  text: string;
  vector?: Float32Array;
  limit: number;
  filter?: (name: string) => boolean;
}

const LEAST_CANDIDATES = 64;
const MEANING_WEIGHT = 0.6;
const PASSAGE_WEIGHT = 0.5;
const MOST_PASSAGES = 12;

function highest(values: number[]): number {
  return values.reduce((most, value) => Math.max(most, value), 0);
}

/** The candidates that pass the filter. The search widens until there are enough, or no more. */
async function candidatesFor(
  version: IndexVersion,
  request: RankRequest,
  { terms }: KeywordQuery,
): Promise<StoreCandidate[]> {
  const { text, vector, limit, filter = () => true } = request;
  const include = namedSkills(text, () => true).flatMap(({ name }) => [name, name.toLowerCase()]);
  for (let count = Math.max(LEAST_CANDIDATES, limit * 2); ; count *= 8) {
    const found = await version.search({ terms, vector, count: Math.min(count, version.info.skills), include });
    const allowed = found.filter(({ name }) => filter(name));
    const exhausted = found.length < count || count >= version.info.skills;
    if (exhausted || allowed.length >= Math.max(limit, found.length / 8)) return allowed;
  }
}

/** For each skill, how well it fits its best passage, from 0 to 1. A task's smaller parts drown in the whole. */
async function passageFits(version: IndexVersion, text: string, include: string[]): Promise<Map<string, number>> {
  const sentences = sentencesOf(text);
  const step = Math.ceil(sentences.length / MOST_PASSAGES);
  const fits = new Map<string, number>();
  for (let start = 0; start < sentences.length; start += step) {
    const { terms } = keywordQuery(sentences.slice(start, start + step).join(' '));
    for (const { name, keywords } of await version.search({ terms, count: 16, include })) {
      fits.set(name, Math.max(keywords, fits.get(name) ?? 0));
    }
  }
  const best = highest([...fits.values()]) || 1;
  return new Map([...fits].map(([name, fit]) => [name, fit / best]));
}

/** The skills that fit a request, best first. */
export async function rank(version: IndexVersion, request: RankRequest): Promise<SkillMatch[]> {
  const query = keywordQuery(request.text);
  const candidates = await candidatesFor(version, request, query);
  const passages = query.pageLike > 0 ? await passageFits(version, request.text, []) : undefined;

  // Models differ in the cosine of unrelated texts, from 0 to 0.7, and the worst candidate shows this one's.
  const cosines = candidates.flatMap(({ cosine }) => cosine ?? []);
  const unrelated =
    cosines.length < 3 ? 0 : Math.min(0.95, Math.max(0, 1 - highest(cosines.map((cosine) => 1 - cosine))));
  const meaningOf = (cosine: number): number => Math.max(0, cosine - unrelated) / (1 - unrelated);
  const bestMeaning = meaningOf(highest(cosines));
  const bestKeywords = highest(candidates.map(({ keywords }) => keywords)) || 1;

  const fits = candidates.map((candidate) => {
    const { name, keywords, cosine } = candidate;
    const words = keywords / bestKeywords;
    // A skill that changed after the build has no vector, and must not lose by that.
    const meaning = cosine === undefined ? words * bestMeaning : meaningOf(cosine);
    const passage = query.pageLike * (passages?.get(name) ?? 0);
    const rareWords = keywords / rarity(1, version.info.skills);
    const evidence = evidenceOf(rareWords, query.size, meaning);
    return { candidate, name, evidence, fit: words + MEANING_WEIGHT * meaning + PASSAGE_WEIGHT * passage };
  });
  const bestFit = highest(fits.map(({ fit }) => fit));
  const bestEvidence = highest(fits.map(({ evidence }) => evidence));
  const names = new Set(fits.map(({ name }) => name));
  const pinned = namedSkills(request.text, (name) => names.has(name)).map(({ name }) => name);

  return [
    ...pinned.flatMap((name) => fits.filter((entry) => entry.name === name)),
    ...fits.filter(({ name, fit }) => fit > 0 && !pinned.includes(name)).sort((a, b) => b.fit - a.fit || byName(a, b)),
  ]
    .slice(0, request.limit)
    .map(({ candidate: { name, description }, fit }) => ({
      name,
      description,
      score: pinned.includes(name) ? 1 : scoreOf(bestEvidence, fit / bestFit),
    }));
}
