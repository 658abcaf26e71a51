import { MAX_KEYS } from '../limits.ts';
import type { Report } from '../report.ts';
import type { Field } from './field.ts';
import { isProse, knownKey } from './known-keys.ts';
import { readDirect } from './read-direct.ts';
import { readYaml } from './read-yaml.ts';
import { recoverEntry } from './recover-entry.ts';
import { joinRunOn } from './run-on.ts';
import { type Entry, indentOf, splitEntries, valueSource } from './split-entries.ts';
import { writtenText } from './written-text.ts';

/**
 * The top-level fields of the front matter, repeated keys included. Each entry goes to the cheapest reader that
 * can take it: the direct one, then `yaml`, then recovery.
 */
export function readFields(lines: string[], firstLine: number, report: Report, mayOutdent = true): Field[] {
  const entries = splitEntries(lines, 0);
  if (entries.length > MAX_KEYS) {
    const message = `The front matter has more than ${MAX_KEYS} keys.`;
    report.error('frontmatter-too-large', { line: firstLine }, message, 'Move detail into the body.');
    return [];
  }
  const fields: Field[] = [];
  let triedWhole = false;
  for (let index = 0; index < entries.length; index++) {
    const entry = entries[index] as Entry;
    const line = firstLine + entry.index;
    const value = readDirect(entry);
    if (value !== undefined) {
      const source =
        typeof value === 'object' && entry.key !== 'metadata' && knownKey(entry.key) ? valueSource(entry) : undefined;
      fields.push({ key: entry.key, value, source, line, column: 1 });
      continue;
    }
    const alone = readYaml([entry.first, ...entry.rest].join('\n'), line);
    // Aliases, directives and a map in braces reach across entries.
    if (!triedWhole && (entry.key === '' || (!Array.isArray(alone) && /alias/i.test(alone.reason)))) {
      triedWhole = true;
      const whole = readYaml(lines.join('\n'), firstLine);
      if (Array.isArray(whole)) return keepHashWords(whole, entries, report);
    }
    if (Array.isArray(alone)) {
      fields.push(...keepHashWords(alone, [entry], report));
      continue;
    }
    const outdented = mayOutdent ? outdentKeys(entry) : undefined;
    if (outdented) {
      const message = 'The keys are indented, and are read as if they were not.';
      report.violation('yaml-invalid', alone, message, 'Start each key at the beginning of its line.');
      fields.push(...readFields(outdented, line, report, false));
      continue;
    }
    const broken = joinRunOn(entry, entries.slice(index + 1));
    fields.push(...recoverEntry(broken, line, alone, report));
    index += broken.joined;
  }
  return fields;
}

/** The entry's lines with its keys at the margin, if they stand indented at the very start or under the name. */
function outdentKeys({ key, first, rest }: Entry): string[] | undefined {
  if (key !== '' && knownKey(key) !== 'name') return undefined;
  const lines = [first, ...rest];
  const indent = indentOf((key === '' ? first : rest[0]) ?? '');
  if (indent === 0 || !splitEntries(lines, indent).some((inner) => knownKey(inner.key))) return undefined;
  return lines.map((line) => line.slice(Math.min(indent, indentOf(line))));
}

/**
 * Keeps the whole of `Posts to the #team channel`, which YAML would cut at the `#` although its author meant no
 * comment.
 */
function keepHashWords(fields: Field[], entries: Entry[], report: Report): Field[] {
  for (const entry of entries) {
    const [source = ''] = valueSource(entry).split(/\n[^\s#]/, 1);
    if (!isProse(knownKey(entry.key)) || /^\s*["'|>[{&!*]/.test(source)) continue;
    const field = fields.find(({ key }) => key === entry.key);
    const text = writtenText(source.replace(/^#.*|[ \t]#+(?:[ \t].*)?$/gm, ''));
    if (!field || !/(?:^|\s)#/.test(text)) continue;
    field.value = text;
    const message = `The "#" in "${field.key}" is kept as text, but other readers take it for a comment.`;
    report.warning('hash-in-text', field, message, 'Put the value in quotes.');
  }
  return fields;
}
