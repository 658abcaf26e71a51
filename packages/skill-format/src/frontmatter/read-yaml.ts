import { type Document, isCollection, isMap, isNode, isPair, isScalar, LineCounter, parseDocument, visit } from 'yaml';
import { MAX_DEPTH } from '../limits.ts';
import type { Position } from '../report.ts';
import { type Field, isRecord } from './field.ts';
import { knownKey, numberOrDigits } from './known-keys.ts';

/** Why a text is not a YAML map. */
export interface YamlFault extends Position {
  reason: string;
}

/** The fields of `source` as the `yaml` library reads them. `firstLine` is its place in the file. */
export function readYaml(source: string, firstLine: number): Field[] | YamlFault {
  const lineCounter = new LineCounter();
  const position = (offset = 0): Position => {
    const { line, col } = lineCounter.linePos(offset);
    return { line: firstLine + Math.max(line, 1) - 1, column: Math.max(col, 1) };
  };
  try {
    // The library's own check for repeated keys is quadratic, so `inspect` makes it.
    const options = { lineCounter, uniqueKeys: false, prettyErrors: false, logLevel: 'error' } as const;
    const document = parseDocument(`${source}\n`, options);
    const [error] = document.errors;
    if (error) return { reason: error.message, ...position(Math.min(error.pos[0], source.length)) };
    if (!isMap(document.contents)) return { reason: 'Expected "key: value" lines', ...position() };
    inspect(document);
    const values: unknown = document.toJS();
    if (!isRecord(values)) return { reason: 'Expected "key: value" lines', ...position() };

    const positions = new Map(document.contents.items.map((pair) => [keyText(pair.key), pair]));
    return Object.entries(values).map(([key, value]) => {
      const pair = positions.get(key);
      const field: Field = { key, value, ...position(pair?.key?.range[0]) };
      if (isCollection(pair?.value)) field.source = source.slice(pair.value.range[0], pair.value.range[1]);
      return field;
    });
  } catch (error) {
    // An unknown alias, aliases that multiply, and the refusals of `inspect`.
    return { reason: error instanceof Error ? error.message : String(error), ...position() };
  }
}

/** Refuses values that would harm a later reader, and keeps the digits of numbers that are labels, such as versions. */
function inspect(document: Document): void {
  visit(document, {
    Collection(_, node, path) {
      if (path.filter(isCollection).length > MAX_DEPTH) throw new Error(`Nested more than ${MAX_DEPTH} levels deep`);
      const keys = isMap(node) ? node.items.flatMap(({ key }) => (isScalar(key) ? [key.value] : [])) : [];
      if (new Set(keys).size < keys.length) throw new Error('Map keys must be unique');
    },
    Alias(_, alias, path) {
      if (path.some((node) => isNode(node) && 'anchor' in node && node.anchor === alias.source)) {
        throw new Error('An alias refers to the value that holds it');
      }
    },
    Scalar(_, { tag }, path) {
      // `yaml` drops a tag that it does not know, and with it the first word of `!important notes`.
      const key = tag?.startsWith('!') && knownKey(keyText(path.find(isPair)?.key));
      if (key && key !== 'metadata') throw new Error(`Unknown tag ${tag}`);
    },
    Pair(_, { key, value }, path) {
      if (!isScalar(value)) return;
      const parent = path.findLast(isPair);
      if (typeof value.value !== 'number' || value.tag || value.source === undefined) return;
      value.value = numberOrDigits(value.value, value.source, keyText(key), parent && keyText(parent.key));
    },
  });
}

function keyText(key: unknown): string {
  return isScalar(key) ? String(key.value) : '';
}
