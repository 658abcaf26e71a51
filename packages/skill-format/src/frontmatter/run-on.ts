import { isProse, knownKey } from './known-keys.ts';
import { type Entry, valueSource } from './split-entries.ts';

/** A broken entry, with the entries after it that are really its own text. */
export interface JoinedEntry extends Entry {
  /** How many entries it took in. */
  joined: number;
  /** Whether it seems to run on into the body, because a horizontal rule was taken for the closing fence. */
  holdsBody: boolean;
}

/** An unindented line after a blank line or a heading. */
const PARAGRAPH = /\n(?:#{1,6} .*)?\n[^\s#]/;
/** A description may have paragraphs of its own, so there only a heading or a code block marks a body. */
const SECTION = /\n(?:#{1,6} .*\n+[^\s#]|```)/;
const ENCLOSED = /^(["'])[\s\S]*\1$|<\/example>$/;

/** Takes in lines such as `user: …` that stand unindented before a closing quote, or inside `<example>` blocks. */
export function joinRunOn(entry: Entry, following: Entry[]): JoinedEntry {
  const known = following.findIndex(({ key }) => knownKey(key));
  const joined = countRunOn(entry, known === -1 ? following : following.slice(0, known));
  const rest = [...entry.rest, ...following.slice(0, joined).flatMap((next) => [next.first, ...next.rest])];
  const source = valueSource({ ...entry, rest });
  const bodyMark = isProse(knownKey(entry.key)) ? SECTION : PARAGRAPH;
  return { ...entry, rest, joined, holdsBody: known === -1 && bodyMark.test(source) && !ENCLOSED.test(source.trim()) };
}

function countRunOn(entry: Entry, candidates: Entry[]): number {
  const own = valueSource(entry).trim();
  if (own.includes('<example>'))
    return candidates.findLastIndex((next) => valueSource(next).includes('</example>')) + 1;
  const mark = /^["']/.exec(own)?.[0];
  if (!mark || own.includes(mark, 1)) return 0;
  const closes = (text: string): boolean => text.endsWith(mark) && !text.startsWith(mark);
  return candidates.findIndex((next) => closes(valueSource(next).trim())) + 1;
}
