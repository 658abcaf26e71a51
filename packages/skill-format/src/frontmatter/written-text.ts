import { fold } from './read-scalar.ts';

const QUOTES: Record<string, string> = { '"': '"', "'": "'", '“': '”' };

/** A value as a person reads it, whatever YAML makes of it: lines joined, and without the quotes around it. */
export function writtenText(source: string): string {
  const [head = '', ...rest] = source.split('\n');
  // Tools that rewrite front matter leave text behind a block's `>`, or put the `>` in quotes.
  const header = /^\s*(["']?)[|>][-+]?\1(?:\s|$)/.exec(head)?.[0] ?? '';
  const lines = [head.slice(header.length), ...rest.filter((line) => !/^#(?:\s|$)/.test(line))].map((line) =>
    line.trim(),
  );
  return header.includes('|') ? lines.join('\n').trim() : unquote(fold(lines).trim());
}

function unquote(text: string): string {
  const opening = text[0] ?? '';
  const closing = QUOTES[opening];
  if (!closing) return text;
  const inner = text.indexOf(closing, 1);
  if (inner === -1) return text.slice(1);
  // In `"Minutes" or "recap"` the first quote closes after a word, so the outer two are not a pair.
  const closesEarly = inner < text.length - 1 && /^[^\s\\(:][\s,]/.test(`${text[inner - 1]}${text[inner + 1]}`);
  if (!text.endsWith(closing) || (closesEarly && opening === '"')) return text;
  return text.slice(1, -1).replaceAll(opening === "'" ? "''" : '\\"', closing);
}
