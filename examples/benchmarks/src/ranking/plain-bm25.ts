/** A skill as the baselines see it. `text` is the whole SKILL.md. */
export interface SkillText {
  name: string;
  description: string;
  text: string;
}

/** Each document's length, and for each word its `[document, count, document, count, ...]`. */
export interface PlainBm25 {
  lengths: number[];
  postings: Record<string, number[]>;
}

const K1 = 1.2;
const B = 0.75;

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

export function buildBm25(documents: string[]): PlainBm25 {
  const postings = new Map<string, number[]>();
  const lengths = documents.map((document, index) => {
    const words = wordsOf(document);
    const counts = new Map<string, number>();
    for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
    for (const [word, count] of counts) {
      if (!postings.has(word)) postings.set(word, []);
      postings.get(word)?.push(index, count);
    }
    return words.length;
  });
  return { lengths, postings: Object.fromEntries(postings) };
}

/** Each document's textbook BM25 score for `query`. */
export function scoreBm25({ lengths, postings }: PlainBm25, query: string): number[] {
  const scores = lengths.map(() => 0);
  const average = lengths.reduce((sum, length) => sum + length, 0) / lengths.length;
  for (const word of new Set(wordsOf(query))) {
    const list = (Object.hasOwn(postings, word) && postings[word]) || [];
    const rarity = Math.log(1 + (lengths.length - list.length / 2 + 0.5) / (list.length / 2 + 0.5));
    for (let at = 0; at < list.length; at += 2) {
      const document = list[at] ?? 0;
      const count = list[at + 1] ?? 0;
      const norm = K1 * (1 - B + (B * (lengths[document] ?? 0)) / average);
      scores[document] = (scores[document] ?? 0) + (rarity * count * (K1 + 1)) / (count + norm);
    }
  }
  return scores;
}

/** The documents with a score above zero, best first. */
export function orderOf(scores: number[]): number[] {
  return [...scores.keys()].filter((at) => (scores[at] ?? 0) > 0).sort((a, b) => (scores[b] ?? 0) - (scores[a] ?? 0));
}

/** The keyword baseline: one BM25 score for name and description and one for the whole file, summed. */
export function summedBm25(skills: SkillText[]): (query: string) => string[] {
  const heads = buildBm25(skills.map(({ name, description }) => `${name} ${description}`));
  const files = buildBm25(skills.map(({ text }) => text));
  return (query) => {
    const fileScores = scoreBm25(files, query);
    const scores = scoreBm25(heads, query).map((score, at) => score + (fileScores[at] ?? 0));
    return orderOf(scores).map((at) => skills[at]?.name ?? '');
  };
}
