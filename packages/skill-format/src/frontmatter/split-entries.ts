import { knownKey } from './known-keys.ts';

/**
 * The lines of one key of a map. Each entry is read separately, which is fast, and keeps a broken one from spoiling the
 * others.
 */
export interface Entry {
  /** Empty for whatever comes before the first key. */
  key: string;
  /** The key's own line. */
  first: string;
  /** What follows the colon on that line. */
  head: string;
  /** The lines up to the next key. */
  rest: string[];
  /** The place of `first` among the lines that were split. */
  index: number;
}

const KEY = /[A-Za-z_][\w.-]{0,127}(?= ?[:：])/y;

/** Cuts the lines of a map at each key that is indented by exactly `indent`. */
export function splitEntries(lines: string[], indent: number): Entry[] {
  const entries: Entry[] = [];
  let current: Entry | undefined;
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] as string;
    const key = keyOf(line, indent);
    if (key === undefined && current) current.rest.push(line);
    else if (key !== undefined || !isBlankOrComment(line)) {
      const head =
        key === undefined ? line : line.slice(indent + key.length + (line[indent + key.length] === ' ' ? 2 : 1));
      current = { key: key ?? '', first: line, head, rest: [], index };
      entries.push(current);
    }
  }
  return entries;
}

function keyOf(line: string, indent: number): string | undefined {
  KEY.lastIndex = indent;
  if (indentOf(line) !== indent || !KEY.test(line)) return undefined;
  const colon = KEY.lastIndex;
  const key = line.slice(indent, colon);
  // `https://…` is text, but `name:notes` is a key that lacks its space, and `name : notes` has one too many.
  return hasSeparator(line, colon) || knownKey(key) ? key : undefined;
}

/** Whether `line` has, at `offset`, a colon that YAML takes for the end of a key. */
export function hasSeparator(line: string, offset: number): boolean {
  return line[offset] === ':' && (offset + 1 === line.length || line[offset + 1] === ' ' || line[offset + 1] === '\t');
}

export function indentOf(line: string): number {
  let indent = 0;
  while (indent < line.length && line.charCodeAt(indent) === 32) indent++;
  return indent;
}

export function isBlankOrComment(line: string): boolean {
  const indent = indentOf(line);
  return indent === line.length || line[indent] === '#';
}

/** What follows the entry's colon, on all of its lines. */
export function valueSource({ head, rest }: Entry): string {
  return rest.length === 0 ? head : `${head}\n${rest.join('\n')}`;
}
