import { fold, forEachWord, hashText, wordsOf } from './words.ts';

/** Where in a skill a term is looked for: its name and description, or the whole file. */
export type SkillField = 'head' | 'file';

/** A term is a 32-bit hash of one of these kinds and of its words. */
export const KINDS = { name: 1, headWord: 2, headStem: 3, headPair: 4, fileStem: 5, filePair: 6 } as const;

/** What keyword ranking keeps of a skill. */
export interface SkillKeywords {
  /** Unsigned 32-bit term ids, each as often as it occurs. */
  terms: number[];
  /** The number of words in each field. */
  lengths: Record<SkillField, number>;
}

/** The id of a term of one word, or of a pair. */
export function termId(kind: number, first: number, second = 0): number {
  let hash = Math.imul(first ^ Math.imul(kind, 0x9e3779b1), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 15) ^ second, 0xc2b2ae35);
  return (hash ^ (hash >>> 16)) >>> 0;
}

/** The term that only a skill of this name has. */
export function nameTerm(name: string): number {
  return termId(KINDS.name, hashText(fold(name).replace(/[\s_]+/g, '-')));
}

/** The terms of a skill. `summary` says when to use it, and `rest` is all else that its file holds. */
export function skillKeywords(name: string, summary: string, rest: string): SkillKeywords {
  const head = wordsOf(`${name} ${summary}`);
  const stems = head.map(({ stem }) => stem);
  forEachWord(rest, (_, stem) => stems.push(stem));
  // Filling an array of the right length is much quicker than growing one.
  const terms = new Array<number>(1 + head.length * 3 + stems.length * 2);
  let size = 0;
  terms[size++] = nameTerm(name);
  for (const { exact } of head) terms[size++] = termId(KINDS.headWord, exact);
  for (const [count, stemKind, pairKind] of [
    [head.length, KINDS.headStem, KINDS.headPair],
    [stems.length, KINDS.fileStem, KINDS.filePair],
  ] as const) {
    for (let at = 0; at < count; at++) {
      terms[size++] = termId(stemKind, stems[at] as number);
      if (at > 0) terms[size++] = termId(pairKind, stems[at - 1] as number, stems[at]);
    }
  }
  terms.length = size;
  return { terms, lengths: { head: head.length, file: stems.length } };
}
