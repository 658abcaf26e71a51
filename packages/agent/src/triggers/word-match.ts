import { summaryOf, wordKindsOf, wordsOf } from '@skillbelt/semantic-index/internal';
import type { SkillHeader } from '@skillbelt/skill-format';

const LETTERS = /[\p{L}\p{M}\p{N}]+(?:\+\+|#)?/gu;
/** Finds the words of scripts that are written without spaces. */
const SEGMENTER = new Intl.Segmenter('en', { granularity: 'word' });

/** Words that descriptions use whatever their subject. A small catalog cannot show that they are common. */
const GENERIC = new Set(
  stemsOf(`add agent app apply ask build change check claude code create data explain file fix generate handle include
  list mention open project provide read request run set show skill task test text tool trigger update user write`),
);

/** A number, or one Chinese or Korean character, which is mostly a particle. */
const FILLER = /^(?:\p{N}+|[^ -~])$/u;

const WEIGHTS = { inName: 2, topical: 1, generic: 0.35 };

/** A word of a request, as it was typed. */
export interface RequestWord {
  text: string;
  /** Its stems, joined. A word of a script such as Chinese has one for each character. */
  key: string;
  /** Whether it says anything about the request's subject. */
  isTopical: boolean;
}

/** What a request shares with a skill's name and description. */
export interface WordMatch {
  /** The shared words, as the request spells them. */
  words: string[];
  /** Each shared word, each that is also in the name, and each shared pair of neighbours. */
  evidence: Set<string>;
  /** How much of the request is about the skill. It does not depend on the other skills. */
  strength: number;
}

/** The words of a request that carry meaning, in order. */
export function requestWords(query: string): RequestWord[] {
  return (query.match(LETTERS) ?? [])
    .flatMap((run) => (/^[ -~]+$/.test(run) ? run : Array.from(SEGMENTER.segment(run), ({ segment }) => segment)))
    .flatMap((text) => {
      const stems = stemsOf(text);
      const isTopical = !FILLER.test(text) && wordKindsOf(text).topical > 0 && !stems.some((stem) => GENERIC.has(stem));
      return stems.length > 0 ? { text, key: stems.join(' '), isTopical } : [];
    });
}

/** Compares the words of a request with those that a model sees of a skill. */
export function matchWords(request: RequestWord[], skill: SkillHeader): WordMatch {
  const inName = holderOf(skill.name);
  const inHeader = holderOf(`${skill.name} ${summaryOf(skill)}`);
  const distinct = [...new Map(request.map((word) => [word.key, word])).values()];
  const shared = distinct.filter(({ key }) => inHeader(key));
  const pairs = request.slice(1).map(({ key }, at) => `${request[at]?.key} ${key}`);
  const weightOf = ({ key, isTopical }: RequestWord): number =>
    (isTopical ? WEIGHTS.topical : WEIGHTS.generic) * (inName(key) ? WEIGHTS.inName : 1);
  const total = (words: RequestWord[]): number => words.reduce((sum, word) => sum + weightOf(word), 0);
  return {
    words: shared.map(({ text }) => text),
    evidence: new Set([
      ...shared.flatMap(({ key }) => (inName(key) ? [key, `name ${key}`] : key)),
      ...pairs.filter(inHeader),
    ]),
    // A long request shares more words with any description, but not in proportion to its length.
    strength: total(shared) / Math.cbrt(total(distinct) || 1),
  };
}

/** Makes a test of whether `text` holds a run of stems. */
function holderOf(text: string): (key: string) => boolean {
  const stems = ` ${stemsOf(text).join(' ')} `;
  return (key) => stems.includes(` ${key} `);
}

function stemsOf(text: string): number[] {
  return wordsOf(text).map(({ stem }) => stem);
}
