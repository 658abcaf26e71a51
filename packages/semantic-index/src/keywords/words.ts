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
const RUN = /[\p{L}\p{M}\p{N}]+(?:\+\+|#(?![\p{L}\p{N}]))?/uy;
/** In these scripts each character counts as a word, so that word pairs find the real words. */
const UNSPACED =
  /([\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}\p{sc=Tibetan}]\p{M}*)/u;
const LATIN_ACCENTS = /(?<=\p{sc=Latin})\p{M}+/gu;
const LONGEST_WORD = 64;
const REMEMBERED_RUNS = 60_000;

const FNV_START = 0x811c9dc5 | 0;
const FNV_PRIME = 0x01000193;
const HASH = 35;
const PLUS = 43;
const LAST_ASCII = 127;
/** For each ASCII letter and digit its code in lower case, and 0 for any other character. */
const LOWER_CASE = Uint8Array.from({ length: LAST_ASCII + 1 }, (_, code) => {
  const character = String.fromCharCode(code).toLowerCase();
  return /[a-z\d]/.test(character) ? character.charCodeAt(0) : 0;
});
const ASCII_SLOTS = 2 ** 18;

const remembered = new Map<string, Word[]>();
/** A cache of ASCII runs. A slot has two different hashes of a run, its stem, and whether it counts as a word. */
const rememberedAscii = new Int32Array(ASCII_SLOTS * 4);

/** The 32-bit FNV-1a hash of `text`. */
export function hashText(text: string): number {
  let hash = FNV_START;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), FNV_PRIME);
  return hash;
}

/** `text` without differences of case, width and Latin accents. */
export function fold(text: string): string {
  return text.normalize('NFKD').toLowerCase().replace(LATIN_ACCENTS, '').normalize('NFC');
}

function isMeaningful(word: string): boolean {
  return word !== '' && word.length <= LONGEST_WORD && !STOP_WORDS.has(word);
}

function analyse(run: string): Word[] {
  const known = remembered.get(run);
  if (known) return known;
  const words = fold(run)
    .split(UNSPACED)
    .filter(isMeaningful)
    .map((word) => ({ exact: hashText(word), stem: hashText(stemmer(word)) }));
  if (remembered.size >= REMEMBERED_RUNS) remembered.clear();
  remembered.set(run, words);
  return words;
}

/**
 * Calls `visit` for each word of `text` that carries meaning, in order. Nearly all of a catalog is ASCII, so such a word is
 * hashed while it is read, and no string is made of it unless it is new.
 */
export function forEachWord(text: string, visit: (exact: number, stem: number) => void): void {
  // An array is much quicker to read than a string, which may be a slice of another.
  const { buffer, byteOffset } = Buffer.from(text, 'utf16le');
  const codes = new Uint16Array(buffer, byteOffset, text.length);
  const { length } = codes;
  const [lowerCase, cache] = [LOWER_CASE, rememberedAscii];
  for (let at = 0; at < length; at++) {
    const start = at;
    let exact = FNV_START;
    let check = 0;
    let code = 0;
    for (; at < length; at++) {
      code = codes[at] as number;
      const lower = code > LAST_ASCII ? 0 : (lowerCase[code] as number);
      if (lower === 0) break;
      exact = Math.imul(exact ^ lower, FNV_PRIME);
      check = (Math.imul(check, 131) + lower) | 0;
    }

    if (code > LAST_ASCII || (at > start && (code === PLUS || code === HASH))) {
      RUN.lastIndex = start;
      const run = RUN.exec(text)?.[0];
      if (!run) continue;
      for (const word of analyse(run)) visit(word.exact, word.stem);
      at = start + run.length - 1;
    } else if (at > start) {
      const slot = ((exact ^ (exact >>> 16)) & (ASCII_SLOTS - 1)) * 4;
      if (cache[slot] !== exact || cache[slot + 1] !== check) {
        const word = text.slice(start, at).toLowerCase();
        cache.set(isMeaningful(word) ? [exact, check, hashText(stemmer(word)), 1] : [exact, check, 0, 0], slot);
      }
      if (cache[slot + 3]) visit(exact, cache[slot + 2] as number);
    }
  }
}

/** The words of `text` that carry meaning, in order. */
export function wordsOf(text: string): Word[] {
  const words: Word[] = [];
  forEachWord(text, (exact, stem) => words.push({ exact, stem }));
  return words;
}

/** The sentences and list items of `text`. */
export function sentencesOf(text: string): string[] {
  return text.split(/(?<=[.!?])\s+|(?<=[。！？])|\n+/).filter((sentence) => sentence.trim() !== '');
}
