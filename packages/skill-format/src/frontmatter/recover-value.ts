import { toRecord } from './field.ts';
import { isProse, knownKey } from './known-keys.ts';
import { readDirect } from './read-direct.ts';
import { readYaml } from './read-yaml.ts';
import { type Entry, indentOf, splitEntries, valueSource } from './split-entries.ts';
import { writtenText } from './written-text.ts';

/** The value that a broken entry has once its layout is repaired, or undefined when layout is not its fault. */
export function readRepaired(entry: Entry): unknown {
  if (entry.rest.length === 0 && entry.head.startsWith(' ')) return undefined;
  return readAlone(entry.key, entry.head, repairIndentation(entry.rest));
}

/** The best reading of a broken entry: repaired, else key by key if it is a map, else as text. */
export function recoverValue(entry: Entry): unknown {
  const repaired = readRepaired(entry);
  if (isProse(knownKey(entry.key))) {
    return typeof repaired === 'string' && !/\s#\S/.test(entry.head) ? repaired : writtenText(valueSource(entry));
  }
  if (repaired !== undefined) return repaired;

  const lines = entry.head.trim() ? [] : repairIndentation(entry.rest);
  const indent = indentOf(lines[0] ?? '');
  const children = splitEntries(lines, indent);
  if (!children[0]?.key) return writtenText(valueSource(entry));
  const read = (child: Entry): unknown =>
    readDirect(child, indent, entry.key) ??
    readAlone(child.key, child.head, child.rest) ??
    writtenText(valueSource(child));
  return toRecord(children.map((child) => ({ key: child.key, value: read(child) })));
}

/** Tabs, no-break spaces and missing indentation leave the structure clear. */
function repairIndentation(lines: string[]): string[] {
  return lines.map((line) => `  ${line.replace(/^[\s-]+/, (space) => space.replace(/\t/g, '  ').replace(/\s/g, ' '))}`);
}

function readAlone(key: string, head: string, rest: string[]): unknown {
  const fields = readYaml([`${key}: ${head.trim()}`, ...rest].join('\n'), 1);
  return Array.isArray(fields) ? fields[0]?.value : undefined;
}
