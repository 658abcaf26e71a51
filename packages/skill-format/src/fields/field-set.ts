import { type Field, isRecord, toRecord } from '../frontmatter/field.ts';
import { type KnownKey, knownKey } from '../frontmatter/known-keys.ts';
import { writtenText } from '../frontmatter/written-text.ts';
import { type Position, quote, type Report } from '../report.ts';
import { checkKeys } from './check-keys.ts';
import { parseFlag } from './flag.ts';
import { isMisleading, parseToolList } from './tool-list.ts';

/** The fields of one file. It finds a known key under any spelling, and reports a value of the wrong type. */
export class FieldSet {
  readonly all: Field[];
  readonly frontmatter: Record<string, unknown>;
  /** The known key of each field. Searching so few is cheaper than building a map. */
  readonly #keys: (KnownKey | undefined)[];
  readonly #report: Report;
  readonly #start: Position;

  /** `start` is where a missing key is reported. */
  constructor(fields: Field[], report: Report, start: Position) {
    this.all = fields;
    this.frontmatter = toRecord(fields);
    this.#report = report;
    this.#start = start;
    this.#keys = fields.map(({ key }) => knownKey(key));
    checkKeys(fields, this.#keys, report);
  }

  /** The field with this key. If the key is repeated, the last one wins, and the exact spelling wins over any other. */
  get(key: KnownKey): Field | undefined {
    let found: Field | undefined;
    for (let index = this.#keys.indexOf(key); index !== -1; index = this.#keys.indexOf(key, index + 1)) {
      const field = this.all[index] as Field;
      if (found?.key !== key || field.key === key) found = field;
    }
    return found;
  }

  at(key: KnownKey): Position {
    return this.get(key) ?? this.#start;
  }

  /** Trimmed, and undefined when it is absent or empty. */
  text(key: KnownKey): string | undefined {
    const field = this.get(key);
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
    const field = this.get(key);
    if (!field) return undefined;
    const flag = parseFlag(field.value);
    if (flag === undefined) this.#reportUnreadable(field, 'Write true or false.');
    return flag;
  }

  /** A list that is present but empty or unreadable names no tool. */
  tools(key: KnownKey): string[] | undefined {
    const field = this.get(key);
    if (!field) return undefined;
    // YAML cuts `[Bash(sort -t, -k2)]` at the comma, so such a list is read again as it is written.
    const written = field.source?.trimStart().startsWith('[') ? field.source : undefined;
    const tools =
      parseToolList(field.value ?? '') ??
      parseToolList(written) ??
      (key === 'disallowed-tools' ? undefined : this.#repairTools(field));
    if (!tools || tools.some((rule) => isMisleading(rule, key === 'disallowed-tools'))) {
      this.#reportUnreadable(field, 'List tools as in "Read Bash(git log:*)", and close each parenthesis.');
    } else if (tools.length === 0 && !Array.isArray(field.value) && key !== 'disallowed-tools') {
      const message = `${quote(field.key)} is empty, so it allows no tool.`;
      this.#report.warning('tools-empty', field, message, 'List the tools, or remove the key to set no limit.');
    }
    return tools ?? [];
  }

  /** `metadata`, with its scalars as text, as the specification has them. Nested values stay as they are. */
  metadata(): Record<string, unknown> {
    const field = this.get('metadata');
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

  /**
   * `Bash (git:*)` is read as `Bash(git:*)`. Reading the parentheses as a remark would change what the rule allows and
   * denies.
   */
  #repairTools(field: Field): string[] | undefined {
    const repair = (value: unknown): unknown => (typeof value === 'string' ? value.replace(/(?<=\w) \(/g, '(') : value);
    const tools = parseToolList(Array.isArray(field.value) ? field.value.map(repair) : repair(field.value));
    const message = `In ${quote(field.key)}, what stands in parentheses is read as the scope of the tool before it.`;
    if (tools) this.#report.warning('tools-spacing', field, message, 'Remove the space, as in "Bash(git log:*)".');
    return tools;
  }

  #reportUnreadable(field: Field, hint: string): void {
    const written = typeof field.value === 'string' ? field.value : JSON.stringify(field.value);
    this.#report.error('restriction-unreadable', field, `${quote(field.key)} cannot be read: ${quote(written)}.`, hint);
  }
}
