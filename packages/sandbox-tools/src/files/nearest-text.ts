import { firstBytes } from '../output/truncate.ts';

const MAX_SEARCHED_BYTES = 1024 * 1024;
const MAX_LINES = 12;
const MAX_LINE_BYTES = 300;
/** The share of a text's words that a place must have to count as near. */
const MIN_LIKENESS = 0.4;
const NAMES = new Map([
  [' ', 'a space'],
  ['\t', 'a tab'],
  ['\n', 'the end of the line'],
  ['\r', 'a carriage return'],
  ['\u00A0', 'a no-break space'],
  ['\u00AD', 'a soft hyphen'],
  ['\u200B', 'a zero-width space'],
  ['\u202F', 'a narrow no-break space'],
  ['\u3000', 'an ideographic space'],
  ['\uFEFF', 'a byte order mark'],
]);

/** For a text that a file does not hold: the lines most like it, and the first difference. Both have LF endings. */
export function describeNearest(content: Buffer, text: string): string | undefined {
  const lines = content.toString('utf8', 0, MAX_SEARCHED_BYTES).split('\n');
  const wanted = text.split('\n');
  const start = nearestLine(lines, wanted.slice(0, MAX_LINES));
  if (start === undefined) return undefined;
  const near = lines.slice(start, start + wanted.length + 1).join('\n');
  const { at, inText } = firstDifference(near, text.slice(0, MAX_SEARCHED_BYTES));
  const line = start + near.slice(0, at).split('\n').length;
  const from = Math.max(start, line - MAX_LINES / 2);
  const shown = lines
    .slice(from, Math.min(from + MAX_LINES, Math.max(line, start + wanted.length)))
    .map((row, index) => `${from + index + 1}\t${firstBytes(row, MAX_LINE_BYTES)}`);
  const difference = `In line ${line} the file has ${nameOf(near, at)} where your text has ${nameOf(text, inText)}.`;
  return `${difference} The nearest text is:\n${shown.join('\n')}`;
}

/** Letters and digits alone, in one form, so that spacing, quotes and invisible characters make no difference. */
function wordsOf(line: string): string[] {
  const plain = line
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .toLowerCase();
  return plain.match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** Where the wanted lines would start. Each word that a line shares with a wanted line is a vote for one place. */
function nearestLine(lines: string[], wanted: string[]): number | undefined {
  const words = wanted.flatMap((line, offset) => [...new Set(wordsOf(line))].map((word) => ({ word, offset })));
  const places = Map.groupBy(words, ({ word }) => word);
  const votes = new Uint32Array(lines.length);
  for (const [index, line] of lines.entries()) {
    for (const { offset } of [...new Set(wordsOf(line))].flatMap((word) => places.get(word) ?? [])) {
      if (index >= offset) votes[index - offset] = (votes[index - offset] ?? 0) + 1;
    }
  }
  const most = votes.reduce((a, b) => Math.max(a, b), 0);
  return most > 0 && most >= words.length * MIN_LIKENESS ? votes.indexOf(most) : undefined;
}

/** The two positions at which the texts part, once they are aligned by the longest start of `text` that `near` holds. */
function firstDifference(near: string, text: string): { at: number; inText: number } {
  let length = 0;
  for (let step = 1024; step >= 1; step >>= 1) {
    if (near.includes(text.slice(0, length + step))) length += step;
  }
  // A text that begins with indentation begins at the start of a line.
  const start = /^[ \t]/.test(text) && /^[^\S\n]/.test(near) ? 0 : near.indexOf(text.slice(0, length));
  let inText = 0;
  while (inText < text.length && near[start + inText] === text[inText]) inText++;
  // Both may have the first half of a surrogate pair in common.
  if (!text.slice(0, inText).isWellFormed()) inText--;
  return { at: start + inText, inText };
}

function nameOf(text: string, position: number): string {
  const code = text.codePointAt(position);
  if (code === undefined) return 'nothing more';
  const character = String.fromCodePoint(code);
  const name =
    NAMES.get(character) ?? (/[\p{C}\p{Z}\p{M}]/u.test(character) ? 'an invisible character' : `"${character}"`);
  return /[\t\n -~]/.test(character) ? name : `${name} (U+${code.toString(16).toUpperCase().padStart(4, '0')})`;
}
