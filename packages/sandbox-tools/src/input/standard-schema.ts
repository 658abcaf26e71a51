import type { z } from 'zod';
import { parseInput } from './parse-input.ts';
import { portableSchema } from './portable-schema.ts';

/** A Standard Schema that also gives its Standard JSON Schema. */
export type InputSchema = Pick<z.ZodType, '~standard'>;

const standardSchemas = new WeakMap<z.ZodType, InputSchema>();

/** A tool's schema as others see it: it reads an input as the tool does, and its JSON Schema is portable. */
export function standardSchema(schema: z.ZodType): InputSchema {
  return standardSchemas.getOrInsertComputed(schema, () => ({
    '~standard': {
      version: 1,
      // Under zod's name, an SDK would go to zod and not ask this object.
      vendor: 'skillbelt',
      validate: (input) => parseInput(schema, input),
      jsonSchema: {
        input: (options) => portableSchema(schema['~standard'].jsonSchema.input(options)),
        output: (options) => portableSchema(schema['~standard'].jsonSchema.output(options)),
      },
    },
  }));
}
