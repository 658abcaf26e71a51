import { type Field, isRecord, toRecord } from '../frontmatter/field.ts';
import { isRestriction, type KnownKey, knownKey } from '../frontmatter/known-keys.ts';
import { writtenText } from '../frontmatter/written-text.ts';
import { type Position, quote, type Report } from '../report.ts';
import { parseFlag } from './flag.ts';
import { parseToolList } from './tool-list.ts';

/** The fields of one file. It finds a known key under any spelling, and reports a value of the wrong type. */
export class FieldSet {
  readonly all: Field[];
  readonly frontmatter: Record<string, unknown>;
  readonly #known = new Map<KnownKey, Field>();
  readonly #report: Report;
  readonly #start: Position;

  /** `start` is where a missing key is reported. */
  constructor(fields: Field[], report: Report, start: Position) {
    this.all = fields;
    this.frontmatter = toRecord(fields);
    this.#report = report;
    this.#start = start;
    const unknown = new Map<string, Field>();
    for (const field of fields) {
      const key = knownKey(field.key);
      const earlier = key ? this.#known.get(key) : unknown.get(field.key);
      if (earlier) this.#reportRepeat(key, earlier, field);
      if (!key) unknown.set(field.key, field);
      else if (earlier?.key !== key || field.key === key) this.#known.set(key, field);
    }
  }

  get(key: KnownKey): Field | undefined {
    return this.#known.get(key);
  }

  at(key: KnownKey): Position {
    return this.#known.get(key) ?? this.#start;
  }

  /** Trimmed, and undefined when it is absent or empty. */
  text(key: KnownKey): string | undefined {
    const field = this.#known.get(key);
    if (!field || field.value === null) return undefined;
    const { value, source } = field;
    if (field.key !== key && (key === 'name' || key === 'description')) {
      this.#report.violation('key-misspelled', field, `${quote(field.key)} is read as "${key}".`, `Write "${key}".`);
    }
    if (typeof value !== 'object') return String(value).trim() || undefined;
    if (Object.keys(value).length === 0) return undefined;
    // `argument-hint: [file]` is the usual way to write a hint, though YAML sees a list.
    if (key !== 'argument-hint') {
      const message = `"${key}" should be text, but is a ${Array.isArray(value) ? 'list' : 'map'}.`;
      const level = key === 'license' ? 'warning' : 'violation';
      this.#report[level]('field-type', field, message, 'Put the value in quotes.');
    }
    const isWordList = Array.isArray(value) && value.every((item) => typeof item === 'string');
    if (source !== undefined && !(isWordList && source.trimStart().startsWith('-'))) return writtenText(source);
    return isWordList ? value.join(', ') : JSON.stringify(value);
  }

  /** The text of a key that the file must have. */
  requiredText(key: KnownKey, hint: string): string | undefined {
    const text = this.text(key);
    if (text === undefined) this.#report.error(`${key}-missing`, this.at(key), `"${key}" is missing or empty.`, hint);
    return text;
  }

  flag(key: KnownKey): boolean | undefined {
    const field = this.#known.get(key);
    if (!field) return undefined;
    const flag = parseFlag(field.value);
    if (flag === undefined) this.#reportUnreadable(field, 'Write true or false.');
    return flag;
  }

  /** A list that is present but empty or unreadable names no tool. */
  tools(key: KnownKey): string[] | undefined {
    const field = this.#known.get(key);
    if (!field) return undefined;
    const tools = parseToolList(field.value ?? '');
    if (!tools) this.#reportUnreadable(field, 'List tools as in "Read Bash(git log:*)", and close each parenthesis.');
    else if (tools.length === 0 && !Array.isArray(field.value) && key !== 'disallowed-tools') {
      const message = `${quote(field.key)} is empty, so it allows no tool.`;
      this.#report.warning('tools-empty', field, message, 'List the tools, or remove the key to set no limit.');
    }
    return tools ?? [];
  }

  /** `metadata`, with its scalars as text, as the specification has them. Nested values stay as they are. */
  metadata(): Record<string, unknown> {
    const field = this.#known.get('metadata');
    if (!field || field.value === null) return {};
    if (!isRecord(field.value)) {
      const hint = 'Indent "key: value" lines under it.';
      this.#report.warning('field-type', field, '"metadata" is not a map, and is ignored.', hint);
      return {};
    }
    const isUntyped = (value: unknown): boolean => typeof value === 'number' || typeof value === 'boolean';
    if (!Object.values(field.value).some(isUntyped)) return field.value;
    const entries = Object.entries(field.value);
    return Object.fromEntries(entries.map(([name, value]) => [name, isUntyped(value) ? String(value) : value]));
  }

  #reportUnreadable(field: Field, hint: string): void {
    const written = typeof field.value === 'string' ? field.value : JSON.stringify(field.value);
    this.#report.error('restriction-unreadable', field, `${quote(field.key)} cannot be read: ${quote(written)}.`, hint);
  }

  #reportRepeat(key: KnownKey | undefined, earlier: Field, field: Field): void {
    const differs = JSON.stringify(earlier.value) !== JSON.stringify(field.value);
    const isIdentity = (key === 'name' || key === 'description') && earlier.key === field.key;
    const message = `${quote(key ?? field.key)} is given twice${differs ? ', with different values' : ''}.`;
    const level = differs && (isIdentity || isRestriction(key)) ? 'error' : 'violation';
    this.#report[level]('key-repeated', field, message, 'Keep one of them.');
  }
}
