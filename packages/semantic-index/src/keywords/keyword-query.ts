import { KINDS, nameTerm, type SkillField, termId } from './terms.ts';
import { wordsOf } from './words.ts';

/** One term of a request, with the BM25 parameters to score it by. */
export interface QueryTerm {
  /** The 32-bit hash of a word, a stem or a pair of words. */
  term: number;
  /** The factor by which this term's score is multiplied. */
  weight: number;
  /** The field whose length counts. */
  field: SkillField;
  /** BM25's `k1`: how much repeated uses of the term add. */
  k1: number;
  /** BM25's `b`: how much a long text is marked down. */
  b: number;
}

export interface KeywordQuery {
  terms: QueryTerm[];
  /** The stems of its different words. */
  stems: Set<number>;
  /** 0 for a request of a sentence or two, rising to 1 for a task of a page. */
  pageLike: number;
}

const WEIGHTS = { name: 2, headWord: 0.45, headStem: 0.35, headPair: 0.15, fileStem: 1, filePair: 0.4 };
const HYPHENATED = /(?<![\p{L}\p{N}])[\p{L}\p{N}]+(?:[-_][\p{L}\p{N}]+)+/gu;

/** The value that lies `share` of the way from one to the other. */
export function between(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** The weighted terms of a request. */
export function keywordQuery(text: string): KeywordQuery {
  const words = wordsOf(text);
  const stems = new Set(words.map(({ stem }) => stem));
  const pageLike = Math.min(1, Math.max(0, (stems.size - 20) / 30));
  // A page-long request shares some words with every long file, so long files are marked down more.
  const parameters = {
    head: { k1: 1.5, b: 0.4 },
    file: { k1: between(1.2, 8, pageLike), b: between(0.8, 1, pageLike) },
  };
  const terms = new Map<number, QueryTerm>();
  const add = (term: number, field: SkillField, weight: number): void => {
    if (!terms.has(term)) terms.set(term, { term, weight, field, ...parameters[field] });
  };

  for (const name of [text.trim(), ...(text.match(HYPHENATED) ?? [])]) add(nameTerm(name), 'head', WEIGHTS.name);
  for (const [position, { exact, stem }] of words.entries()) {
    // A short request opens with what is wanted and goes on to the circumstances. A page can ask anywhere.
    const emphasis = between(0.5 + 0.5 / (1 + position / 8), 0.6, pageLike);
    add(termId(KINDS.headWord, exact), 'head', emphasis * WEIGHTS.headWord);
    add(termId(KINDS.headStem, stem), 'head', emphasis * WEIGHTS.headStem);
    add(termId(KINDS.fileStem, stem), 'file', emphasis * WEIGHTS.fileStem);
    const next = words[position + 1];
    if (!next) continue;
    add(termId(KINDS.headPair, stem, next.stem), 'head', emphasis * WEIGHTS.headPair);
    add(termId(KINDS.filePair, stem, next.stem), 'file', emphasis * WEIGHTS.filePair);
  }
  return { terms: [...terms.values()], stems, pageLike };
}

/** BM25's weight for a term that `holders` of `skills` skills have. */
export function rarity(holders: number, skills: number): number {
  return Math.log(1 + (skills - holders + 0.5) / (holders + 0.5));
}
