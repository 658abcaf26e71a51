import { MAX_KEYS } from '../limits.ts';
import type { Report } from '../report.ts';
import type { Field } from './field.ts';
import { isProse, knownKey } from './known-keys.ts';
import { readDirect } from './read-direct.ts';
import { readYaml } from './read-yaml.ts';
import { recoverEntry } from './recover-entry.ts';
import { joinRunOn } from './run-on.ts';
import { type Entry, splitEntries, valueSource } from './split-entries.ts';
import { writtenText } from './written-text.ts';

/**
 * The top-level fields of the front matter, repeated keys included. Each entry goes to the cheapest reader that
 * can take it: the direct one, then `yaml`, then recovery.
 */
export function readFields(lines: string[], firstLine: number, report: Report): Field[] {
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
    const broken = joinRunOn(entry, entries.slice(index + 1));
    fields.push(...recoverEntry(broken, line, alone, report));
    index += broken.joined;
  }
  return fields;
}

/** YAML cuts `Posts to the #team channel` short, where its author wrote no comment. */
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
