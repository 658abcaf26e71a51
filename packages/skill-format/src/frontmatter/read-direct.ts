import { KEYWORDS, readBlockScalar, readJson, readScalar, readWrapped, trimSpaces } from './read-scalar.ts';
import { type Entry, hasSeparator, indentOf, isBlankOrComment, splitEntries } from './split-entries.ts';

const BLOCK_HEADER = /^[|>]-?$/;
const FLOW_ITEM = / *("[^"]*"|'[^']*'|[^,[\]{}]+) *(?:,|\]$)/y;
/** Deeper values are rare, and `yaml`'s reader enforces the limit on nesting. */
const MAX_INDENT = 16;

/**
 * The value of an entry in one of the everyday forms: a scalar, a line of JSON, or lists and maps of those.
 * This is many times as fast as `yaml`. It returns undefined for everything else, valid or not.
 */
export function readDirect(entry: Entry, indent = 0, parent?: string): unknown {
  const { key, first } = entry;
  if (!hasSeparator(first, indent + key.length) || (key.length <= 5 && KEYWORDS.has(key)) || key === '__proto__')
    return undefined;
  const head = trimSpaces(entry.head);
  const lines = entry.rest.length === 0 ? entry.rest : withoutTrailer(entry.rest, indent);
  if (lines.length === 0) {
    return head[0] === '[' ? readFlowList(head) : head[0] === '{' ? readJson(head) : readScalar(head, key, parent);
  }

  const next = lines[0] as string;
  const inner = indentOf(next);
  if (head === '' && inner >= indent && next.startsWith('- ', inner)) return readList(lines, inner, key);
  if (lines.some((line) => line !== '' && indentOf(line) <= indent)) return undefined;
  if (BLOCK_HEADER.test(head)) return readBlockScalar(head, lines);
  if (head !== '') return readWrapped([head, ...lines], key, parent);
  return readMap(lines, inner, key) ?? readWrapped(lines, key, parent);
}

/** Drops the empty lines and comments that stand between an entry and the next key. */
function withoutTrailer(lines: string[], indent: number): string[] {
  const last = lines.findLastIndex((line) => !isBlankOrComment(line) || indentOf(line) > indent);
  return last === lines.length - 1 ? lines : lines.slice(0, last + 1);
}

function readMap(lines: string[], indent: number, parent: string): Record<string, unknown> | undefined {
  const entries = splitEntries(lines, indent);
  if (entries.length === 0 || indent > MAX_INDENT) return undefined;
  const map: Record<string, unknown> = {};
  for (const entry of entries) {
    const value = readDirect(entry, indent, parent);
    if (value === undefined || Object.hasOwn(map, entry.key)) return undefined;
    map[entry.key] = value;
  }
  return map;
}

function readList(lines: string[], indent: number, parent: string): unknown[] | undefined {
  const items: unknown[] = [];
  for (let start = 0, end = 1; start < lines.length; start = end++) {
    const line = lines[start] as string;
    if (indentOf(line) !== indent || !line.startsWith('- ', indent)) return undefined;
    while (end < lines.length && (lines[end] === '' || indentOf(lines[end] as string) > indent)) end++;
    let item = end === start + 1 ? readScalar(trimSpaces(line.slice(indent + 2)), '') : undefined;
    if (item === undefined)
      item = readMap([line.replace('-', ' '), ...lines.slice(start + 1, end)], indent + 2, parent);
    if (item === undefined) return undefined;
    items.push(item);
  }
  // An array that has grown keeps room to spare, which adds up over a catalog.
  return items.slice();
}

function readFlowList(text: string): unknown[] | undefined {
  if (text === '[]') return [];
  if (!text.endsWith(']') || text.includes('  ')) return undefined;
  const items: unknown[] = [];
  for (FLOW_ITEM.lastIndex = 1; FLOW_ITEM.lastIndex < text.length; ) {
    const source = trimSpaces(FLOW_ITEM.exec(text)?.[1] ?? '');
    const item = source === '' ? undefined : readScalar(source, '');
    if (item === undefined) return undefined;
    items.push(item);
  }
  return items.slice();
}
