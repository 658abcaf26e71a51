import { quote, type Report } from '../report.ts';
import { type Field, toRecord } from './field.ts';
import { isProse, isRestriction, knownKey } from './known-keys.ts';
import { readDirect } from './read-direct.ts';
import { readYaml, type YamlFault } from './read-yaml.ts';
import { type Entry, indentOf, isBlankOrComment, splitEntries, valueSource } from './split-entries.ts';
import { writtenText } from './written-text.ts';

const CONFLICT_MARKER = /^(?:<{7}|>{7})(?: |$)/;
/** A restriction's key, wherever it stands and however it is spelled. */
const RESTRICTION = /(?:allow(?:ed)?[-_ ]?tools|disable[-_ ]?model[-_ ]?invocation|user[-_ ]?invocable)/.source;
const HIDDEN_RESTRICTION = new RegExp(
  `^\\W*(?:(?:dis)?${RESTRICTION}\\b|tools["']? ?:)|${RESTRICTION}["']? ?[:=]`,
  'i',
);
/** An unindented line after a blank line or a heading. */
const PARAGRAPH = /\n(?:#{1,6} .*)?\n[^\s#]/;

/**
 * Reads an entry that is not valid YAML as its author meant it, or reports why that is unclear.
 * `endsOpen` says that nothing after the entry shows it to be front matter still.
 */
export function recoverEntry(entry: Entry, line: number, fault: YamlFault, endsOpen: boolean, report: Report): Field[] {
  const { key, head, rest } = entry;
  const lines = [head, ...rest];
  const at = (index: number) => ({ line: line + index, column: 1 });

  const marker = lines.findIndex((text) => CONFLICT_MARKER.test(text));
  if (marker !== -1) {
    report.error('merge-conflict', at(marker), 'The front matter holds a merge conflict.', 'Keep one side of it.');
    return [];
  }
  const hidden = lines.findIndex((text) => !isBlankOrComment(text) && HIDDEN_RESTRICTION.test(text));
  const isStray = (text: string): boolean => /^[^\s#-]/.test(text);
  if (hidden !== -1 || (isRestriction(knownKey(key)) && rest.some(isStray))) {
    const hint = 'Write the restriction as "key: value" at the start of its own line, and indent what continues it.';
    const message = `A restriction stands in YAML that cannot be read: ${fault.reason}.`;
    report.error('restriction-unreadable', hidden === -1 ? fault : at(hidden), message, hint);
    return [];
  }
  if (endsOpen && PARAGRAPH.test(valueSource(entry))) {
    const message = 'The front matter runs on into what looks like the body.';
    const hint = 'Add a line of "---" after the last key, or indent the text if it belongs to the key.';
    report.error('frontmatter-unclosed', at(rest.findIndex(isStray) + 1), message, hint);
    return [];
  }
  if (key === '') {
    const message = `The text before the first key is ignored: ${quote(head)}.`;
    report.violation('yaml-invalid', at(0), message, 'Write it as "key: value", or start it with "#".');
    return [];
  }
  const message = `${quote(key)} is not valid YAML, and is read as it is written: ${fault.reason}.`;
  report.violation('yaml-invalid', fault, message, `Put the value in quotes, or indent it under "${key}: >-".`);
  // A name is one line, so what follows it is no part of it.
  const value = recoverValue(knownKey(key) === 'name' && head.trim() ? { ...entry, rest: [] } : entry);
  return [{ key, value, source: valueSource(entry), ...at(0) }];
}

function recoverValue(entry: Entry, isNested = false): unknown {
  // Tabs, no-break spaces and missing indentation are slips of layout, and leave the structure clear.
  const rest = entry.rest.map(
    (line) => `  ${line.replace(/^\s+/, (space) => space.replace(/\t/g, '  ').replace(/\s/g, ' '))}`,
  );
  const isText = isProse(knownKey(entry.key));
  const repaired = readYaml([`${entry.key}: ${entry.head.trim()}`, ...rest].join('\n'), 1);
  const value = Array.isArray(repaired) ? repaired[0]?.value : undefined;
  if (value !== undefined && (!isText || (typeof value === 'string' && !/\s#\S/.test(entry.head)))) return value;

  const children = isText || isNested || entry.head.trim() ? [] : splitEntries(rest, indentOf(rest[0] ?? ''));
  if (!children[0]?.key) return writtenText(valueSource(entry));
  const indent = indentOf(rest[0] ?? '');
  const read = (child: Entry): unknown => readDirect(child, indent, entry.key) ?? recoverValue(child, true);
  return toRecord(children.map((child) => ({ key: child.key, value: read(child) })));
}

/**
 * How many of the entries after `entry` are really its own text: lines such as `user: …` that stand
 * unindented before its closing quote, or inside the `<example>` blocks of a description.
 */
export function countRunOn(entry: Entry, following: Entry[]): number {
  const known = following.findIndex(({ key }) => knownKey(key));
  const texts = following.slice(0, known === -1 ? undefined : known).map((next) => valueSource(next).trim());
  const own = valueSource(entry).trim();
  if (own.includes('<example>')) return texts.findLastIndex((text) => text.includes('</example>')) + 1;
  const mark = /^["']/.exec(own)?.[0];
  if (!mark || own.includes(mark, 1)) return 0;
  return texts.findIndex((text) => text.endsWith(mark) && !text.startsWith(mark)) + 1;
}
