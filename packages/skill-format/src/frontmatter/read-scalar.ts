import { MAX_DEPTH } from '../limits.ts';
import { numberOrDigits } from './known-keys.ts';
import { indentOf } from './split-entries.ts';

// Each reader here gives what `yaml` would give, or undefined for anything that is not plainly of its form.

const NOT_PLAIN = /^[-?:,[\]{}#&*!|>'"%@`]|:[ \n]|:$|[ \n]#|\t/;
const SINGLE_QUOTED = /^'[^']*(?:''[^']*)*'$/;
const DOUBLE_QUOTED = /^"[^"\\]*"$/;
const NUMBER = /^(?:[-+]?(?:\.\d+|\d+(?:\.\d*)?)(?:[eE][-+]?\d+)?|0x[\da-fA-F]+|0o[0-7]+)$/;

/** The plain words that are not text. */
export const KEYWORDS = new Map<string, unknown>([
  ...['', '~', 'null', 'Null', 'NULL'].map((word) => [word, null] as const),
  ...['true', 'True', 'TRUE'].map((word) => [word, true] as const),
  ...['false', 'False', 'FALSE'].map((word) => [word, false] as const),
]);

/** A plain or quoted value, with no spaces around it. */
export function readScalar(text: string, key: string, parent?: string): unknown {
  const first = text[0];
  if (first === "'") return SINGLE_QUOTED.test(text) ? text.slice(1, -1).replaceAll("''", "'") : undefined;
  if (first === '"') return DOUBLE_QUOTED.test(text) ? text.slice(1, -1) : readJson(text);
  if (text.length <= 5 && KEYWORDS.has(text)) return KEYWORDS.get(text);
  if (text.charCodeAt(0) <= 57) {
    if (NUMBER.test(text)) return numberOrDigits(Number(text), text, key, parent);
    if (/^[-+]?\.(?:inf|nan)$/i.test(text)) return undefined;
  }
  return NOT_PLAIN.test(text) ? undefined : text;
}

/** A value that is wrapped over several lines. */
export function readWrapped(lines: string[], key: string, parent?: string): unknown {
  const parts = lines.map(trimSpaces);
  if (parts[0] === '' || parts.at(-1) === '' || parts.some((part) => part.endsWith('\\') || part.includes('\t')))
    return undefined;
  return readScalar(fold(parts), key, parent);
}

/** JSON is YAML too, but for repeated keys and the digits of numbers, so neither may be lost in reading it. */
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
