import { stemmer } from 'stemmer';

/** A word, as the hashes of its spelling and of its stem. */
export interface Word {
  exact: number;
  stem: number;
}

const STOP_WORDS = new Set(
  `a about also an and are as at be been being but by can could d did do does don for from had has have he help here how
  i if in into is it its just ll m may me might must my need no not of on or our over please re s shall she should so t
  than that the their them then there these they this those to us use ve want was we were what when where which who whom why
  will with would you your`.split(/\s+/),
);

/** Letters and digits, with the endings that tell C from C++ and C#. */
const RUN = /[\p{L}\p{M}\p{N}]+(?:\+\+|#(?![\p{L}\p{N}]))?/gu;
/** In these scripts each character counts as a word, so that word pairs find the real words. */
const UNSPACED =
  /([\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}\p{sc=Tibetan}]\p{M}*)/u;
const LATIN_ACCENTS = /(?<=\p{sc=Latin})\p{M}+/gu;
const LONGEST_WORD = 64;
const REMEMBERED_RUNS = 60_000;

const remembered = new Map<string, Word[]>();

/** The 32-bit FNV-1a hash of `text`. */
export function hashText(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash;
}

/** `text` without differences of case, width and Latin accents. */
export function fold(text: string): string {
  return text.normalize('NFKD').toLowerCase().replace(LATIN_ACCENTS, '').normalize('NFC');
}

function analyse(run: string): Word[] {
  const words = fold(run)
    .split(UNSPACED)
    .filter((word) => word !== '' && word.length <= LONGEST_WORD && !STOP_WORDS.has(word))
    .map((word) => ({ exact: hashText(word), stem: hashText(stemmer(word)) }));
  if (remembered.size >= REMEMBERED_RUNS) remembered.clear();
  remembered.set(run, words);
  return words;
}

/** The words of `text` that carry meaning, in order. */
export function wordsOf(text: string): Word[] {
  const words: Word[] = [];
  for (const run of text.match(RUN) ?? []) {
    for (const word of remembered.get(run) ?? analyse(run)) words.push(word);
  }
  return words;
}

/** The sentences and list items of `text`. */
export function sentencesOf(text: string): string[] {
  return text.split(/(?<=[.!?])\s+|(?<=[。！？])|\n+/).filter((sentence) => sentence.trim() !== '');
}
