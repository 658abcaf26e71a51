import { MAX_DEPTH } from '../limits.ts';
import { numberOrDigits } from './known-keys.ts';
import { indentOf } from './split-entries.ts';

// Each reader here returns what `yaml` would, or undefined for anything that is not plainly of its form.

const INDICATORS = '-?:,[]{}#&*!|>\'"%@`';
const SINGLE_QUOTED = /^'[^']*(?:''[^']*)*'$/;
const NUMBER = /^(?:[-+]?(?:\.\d+|\d+(?:\.\d*)?)(?:[eE][-+]?\d+)?|0x[\da-fA-F]+|0o[0-7]+)$/;

/** The plain words that are not text. */
export const KEYWORDS = new Map<string, unknown>([
  ...['', '~', 'null', 'Null', 'NULL'].map((word) => [word, null] as const),
  ...['true', 'True', 'TRUE'].map((word) => [word, true] as const),
  ...['false', 'False', 'FALSE'].map((word) => [word, false] as const),
]);

/** A plain or quoted value, with no spaces around it. */
export function readScalar(text: string, key: string, parent?: string): unknown {
  const first = text.charAt(0);
  if (first === '"' || first === "'") return readQuoted(text, first);
  if (text.length <= 5 && KEYWORDS.has(text)) return KEYWORDS.get(text);
  if (text.charCodeAt(0) <= 57) {
    if (NUMBER.test(text)) return numberOrDigits(Number(text), text, key, parent);
    if (/^[-+]?\.(?:inf|nan)$/i.test(text)) return undefined;
  }
  return INDICATORS.includes(first) || endsEarly(text) ? undefined : text;
}

// These two use `indexOf`, which crosses a long description several times as fast as a regular expression.

function readQuoted(text: string, mark: string): unknown {
  const closesAtEnd = text.indexOf(mark, 1) === text.length - 1;
  if (mark === '"') return closesAtEnd && !text.includes('\\') ? text.slice(1, -1) : readJson(text);
  if (closesAtEnd) return text.slice(1, -1);
  return SINGLE_QUOTED.test(text) ? text.slice(1, -1).replaceAll("''", "'") : undefined;
}

/** Whether a plain value holds the end of a key, the start of a comment, or a tab, which can make either. */
function endsEarly(text: string): boolean {
  for (let at = text.indexOf(':'); at !== -1; at = text.indexOf(':', at + 1)) {
    if (at === text.length - 1 || text.charCodeAt(at + 1) <= 32) return true;
  }
  for (let at = text.indexOf('#'); at !== -1; at = text.indexOf('#', at + 1)) {
    if (text.charCodeAt(at - 1) <= 32) return true;
  }
  return text.includes('\t');
}

/** A value that is wrapped over several lines. */
export function readWrapped(lines: string[], key: string, parent?: string): unknown {
  const parts = lines.map(trimSpaces);
  if (parts[0] === '' || parts.at(-1) === '' || parts.some((part) => part.endsWith('\\') || part.includes('\t')))
    return undefined;
  return readScalar(fold(parts), key, parent);
}

/**
 * Reads a line of JSON. YAML reads it the same, except for repeated keys and the digits of numbers, so both are
 * checked.
 */
export function readJson(text: string): unknown {
  try {
    const value: unknown = JSON.parse(text);
    if (typeof value === 'string') return value;
    const isShallow = text.split(/[[{]/).length < MAX_DEPTH;
    return isShallow && JSON.stringify(value).replaceAll(' ', '') === text.replaceAll(' ', '') ? value : undefined;
  } catch {
    return undefined;
  }
}

/** The lines under `|` or `>`, the last of which is not blank. */
export function readBlockScalar(header: string, lines: string[]): string | undefined {
  const indent = indentOf(lines[0] as string);
  const folds = header[0] === '>';
  const parts: string[] = [];
  for (const line of lines) {
    const part = line.slice(indent);
    if (line !== '' && (part === '' || indentOf(line) < indent)) return undefined;
    if (folds && (part[0] === ' ' || part[0] === '\t')) return undefined;
    parts.push(part);
  }
  if (parts[0] === '') return undefined;
  const text = folds ? fold(parts) : parts.join('\n');
  return header.length === 1 ? `${text}\n` : text;
}

/** Joins lines as YAML does: with a space, or with a line break for each empty line between them. */
export function fold(lines: string[]): string {
  if (!lines.includes('')) return lines.join(' ');
  return lines.join('\n').replace(/\n(\n*)/g, (_, blankLines: string) => blankLines || ' ');
}

/** Unlike `trim`, this leaves the Unicode spaces that YAML takes for text. */
export function trimSpaces(text: string): string {
  let end = text.length;
  while (end > 0 && text.charCodeAt(end - 1) === 32) end--;
  return text.slice(indentOf(text), end);
}
