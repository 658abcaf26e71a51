import { portableSchema } from '../input/portable-schema.ts';
import type { InputSchema } from '../input/standard-schema.ts';
import type { Tool } from '../tool.ts';

/** The JSON Schema of a tool's input. */
export type InputJsonSchema = {
  /** A tool's input is always an object. */
  type: 'object';
  /** The schema of each field, by name. */
  properties: Record<string, Record<string, unknown>>;
  /** The names of the fields that a call must have. */
  required: string[];
};

/** A tool's input as plain JSON Schema that every provider takes. */
export function inputJsonSchema(tool: Tool): InputJsonSchema {
  const schema: object = portableSchema(tool.inputSchema['~standard'].jsonSchema.input({ target: 'draft-07' }));
  return { properties: {}, required: [], ...schema, type: 'object' };
}

const uncheckedSchemas = new WeakMap<InputSchema, InputSchema>();

/** A schema that describes the input to an SDK and passes any value, so that the tool alone accepts or refuses it. */
export function uncheckedSchema(tool: Tool): InputSchema {
  return uncheckedSchemas.getOrInsertComputed(tool.inputSchema, () => {
    // The AI SDK asks at every step, and converting would be half of a step's time outside the model.
    const json = inputJsonSchema(tool);
    const jsonSchema = { input: () => json, output: () => json };
    return { '~standard': { version: 1, vendor: 'skillbelt', validate: (value) => ({ value }), jsonSchema } };
  });
}
