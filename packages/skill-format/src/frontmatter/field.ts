import type { Position } from '../report.ts';

/** One top-level key and its value, at the position of the key. */
export interface Field extends Position {
  key: string;
  value: unknown;
  /** What the author wrote after the colon. Kept only for a list or map, which may have been meant as text. */
  source?: string;
}

/** Whether a value is a YAML map or a JSON object. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The fields as one object, in which the last of a repeated key wins. */
export function toRecord(fields: Field[]): Record<string, unknown> {
  const record: Record<string, unknown> = {};
  for (let index = 0; index < fields.length; index++) {
    const { key, value } = fields[index] as Field;
    if (key !== '__proto__') record[key] = value;
    else Object.defineProperty(record, key, { value, enumerable: true, writable: true, configurable: true });
  }
  return record;
}
