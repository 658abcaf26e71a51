import { quote, type Report } from '../report.ts';
import type { Field } from './field.ts';
import { isRestriction, type KnownKey, knownKey } from './known-keys.ts';
import type { YamlFault } from './read-yaml.ts';
import { readRepaired, recoverValue } from './recover-value.ts';
import type { JoinedEntry } from './run-on.ts';
import { type Entry, isBlankOrComment, valueSource } from './split-entries.ts';

const CONFLICT_MARKER = /^(?:<{7}|>{7})(?: |$)/;
const RESTRICTION = /(?:(?:dis)?allow(?:ed)?[-_ ]?tools|disable[-_ ]?model[-_ ]?invocation|user[-_ ]?invocable)/.source;
/** A restriction's key, however it is spelled, at the start of a line or anywhere before a colon. */
const HIDDEN_RESTRICTION = new RegExp(`^\\W*${RESTRICTION}\\b|${RESTRICTION}["']? ?[:=]`, 'i');

/** Reads an entry that is not valid YAML as its author meant it, or reports why that is unclear. */
export function recoverEntry(entry: JoinedEntry, line: number, fault: YamlFault, report: Report): Field[] {
  const { key, head, rest } = entry;
  const lines = [head, ...rest];
  const at = (index: number) => ({ line: line + index, column: 1 });

  const marker = lines.findIndex((text) => CONFLICT_MARKER.test(text));
  if (marker !== -1) {
    report.error('merge-conflict', at(marker), 'The front matter holds a merge conflict.', 'Keep one side of it.');
    return [];
  }
  const restricts = isRestriction(knownKey(key), report.kind);
  const hides = (text: string, index: number): boolean =>
    HIDDEN_RESTRICTION.test(text) || ((index > 0 || key === '') && isRestriction(leadingKey(text), report.kind));
  const hidden = lines.findIndex((text, index) => !isBlankOrComment(text) && hides(text, index));
  const isStray = (text: string): boolean => /^[^\s#-]/.test(text);
  if (hidden !== -1 || (restricts && rest.some(isStray))) {
    const hint = 'Write the restriction as "key: value" at the start of its own line, and indent what continues it.';
    const message = `A restriction stands in YAML that cannot be read: ${fault.reason}.`;
    report.error('restriction-unreadable', hidden === -1 ? fault : at(hidden), message, hint);
    return [];
  }
  if (entry.holdsBody) {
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
  return [{ key, value: readValue(entry, restricts), source: valueSource(entry), ...at(0) }];
}

function leadingKey(line: string): KnownKey | undefined {
  const end = line.search(/[:：=]/);
  return end === -1 ? undefined : knownKey(line.slice(0, end));
}

function readValue(entry: Entry, restricts: boolean): unknown {
  // A restriction is never guessed at. Its text is passed on as written, and the reader of its type accepts or refuses
  // it.
  if (restricts) return readRepaired(entry) ?? valueSource(entry);
  // A name is one line, so the lines after it are not part of it.
  return recoverValue(knownKey(entry.key) === 'name' && entry.head.trim() ? { ...entry, rest: [] } : entry);
}
