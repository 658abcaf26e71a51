import { nearNames } from '@skillbelt/policy/internal/errors';
import * as z from 'zod';
import type { JsonSchema } from './portable-schema.ts';

/** Inputs in which a model only explains its call. */
const REMARKS = new Set(['description', 'explanation', 'justification', 'reason', 'reasoning', 'thought']);

/** The value that a tool runs with, or what is wrong with the input. */
export type ParsedInput<Value> = { value: Value; issues?: undefined } | { issues: InputIssue[] };

/** One fault in an input, in the form of a Standard Schema issue. */
export interface InputIssue {
  message: string;
  path: PropertyKey[];
}

const shapes = new WeakMap<z.ZodType, JsonSchema>();

/**
 * Reads an input as models really send it. A number, boolean, list or object that comes as its JSON text is taken, and
 * `null` stands for an optional input that is left out. An input that the schema does not know is a fault.
 */
export function parseInput<Schema extends z.ZodType>(schema: Schema, input: unknown): ParsedInput<z.output<Schema>> {
  const shape = shapes.getOrInsertComputed(schema, () =>
    z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }),
  );
  const issues: InputIssue[] = [];
  const parsed = schema.safeParse(asMeant(input ?? {}, shape, [], issues));
  if (!parsed.success) issues.push(...parsed.error.issues);
  return parsed.success && issues.length === 0 ? { value: parsed.data } : { issues };
}

function asMeant(given: unknown, shape: JsonSchema, path: PropertyKey[], issues: InputIssue[]): unknown {
  const types = typesOf(shape);
  const value =
    typeof given === 'string' && types.length > 0 && !types.includes('string') ? unquoted(given, types) : given;
  if (typeof value !== 'object' || value === null) return value;
  if (!Array.isArray(value)) return shape.properties ? objectAsMeant(value, shape, path, issues) : value;
  return value.map((item, index) => asMeant(item, Object(shape.items), [...path, index], issues));
}

function objectAsMeant(value: object, shape: JsonSchema, path: PropertyKey[], issues: InputIssue[]): object {
  const { properties = {}, required = [], additionalProperties } = shape;
  const entries = Object.entries(value).flatMap(([key, item]) => {
    if (Object.hasOwn(properties, key)) {
      const field: JsonSchema = Object(properties[key]);
      const meant = asMeant(item, field, [...path, key], issues);
      return meant === null && !required.includes(key) && !typesOf(field).includes('null') ? [] : [[key, meant]];
    }
    if (additionalProperties) return [[key, item]];
    if (item !== null && item !== undefined && !REMARKS.has(key))
      issues.push({ message: unknownInput(key, Object.keys(properties)), path });
    return [];
  });
  return Object.fromEntries(entries);
}

function typesOf({ type, anyOf = [] }: JsonSchema): string[] {
  return [type ?? [], ...anyOf.map(typesOf)].flat();
}

/** The value that a text spells. Any other text stays, for the schema to refuse. */
function unquoted(text: string, types: string[]): unknown {
  if (!text.trim()) return null;
  try {
    return JSON.parse(types.includes('boolean') ? text.toLowerCase() : text);
  } catch {
    return text;
  }
}

function unknownInput(key: string, known: string[]): string {
  const [near] = nearNames(key, known);
  const guess = near ? ` Did you mean "${near}"?` : '';
  return `Unknown input ${JSON.stringify(key)}.${guess} The inputs are: ${known.join(', ') || 'none'}.`;
}
