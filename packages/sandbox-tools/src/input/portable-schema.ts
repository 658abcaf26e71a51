import type { z } from 'zod';

/** A JSON Schema, or a part of one. */
export type JsonSchema = z.core.JSONSchema.JSONSchema;

/**
 * llama.cpp turns these into a grammar, which fails on a long repetition or on `\w`, and Gemini refuses the rest. A tool
 * enforces them all when it runs.
 */
const LEFT_OUT = ['$schema', 'maxLength', 'maxItems', 'pattern', 'format', 'propertyNames', 'multipleOf'];
const SUBSCHEMAS = ['items', 'additionalProperties', 'anyOf', 'oneOf', 'allOf'];
const NAMED_SUBSCHEMAS = ['properties', 'definitions', '$defs'];

/** A schema that llama.cpp, Gemini, OpenAI and Anthropic all take. It allows everything that the original allows. */
export function portableSchema(schema: JsonSchema): JsonSchema {
  const { exclusiveMinimum, exclusiveMaximum, const: only, ...rest } = schema;
  const step = schema.type === 'integer' ? 1 : 0;
  if (typeof exclusiveMinimum === 'number') rest.minimum = exclusiveMinimum + step;
  if (typeof exclusiveMaximum === 'number') rest.maximum = exclusiveMaximum - step;
  if (only !== undefined) rest.enum = [only];
  return Object.fromEntries(
    Object.entries(rest)
      .filter(([key, value]) => !isLeftOut(key, value))
      .map(([key, value]) => [key, NAMED_SUBSCHEMAS.includes(key) ? eachPortable(value) : portableValue(key, value)]),
  );
}

function isLeftOut(key: string, value: unknown): boolean {
  if (key === 'additionalProperties') return Object.keys(Object(value)).length === 0;
  // Zod bounds every integer by the range of JavaScript's, which tells a model nothing.
  if (key === 'minimum' || key === 'maximum') return Math.abs(Number(value)) === Number.MAX_SAFE_INTEGER;
  return LEFT_OUT.includes(key);
}

function portableValue(key: string, value: unknown): unknown {
  if (!SUBSCHEMAS.includes(key) || typeof value !== 'object') return value;
  return Array.isArray(value) ? value.map(portableSchema) : portableSchema(value as JsonSchema);
}

function eachPortable(schemas: unknown): Record<string, JsonSchema> {
  const entries = Object.entries(schemas as Record<string, JsonSchema>);
  return Object.fromEntries(entries.map(([name, schema]) => [name, portableSchema(schema)]));
}
