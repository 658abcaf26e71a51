import type { Tool } from '../tool.ts';

/** The JSON Schema of a tool's input. */
export type InputJsonSchema = {
  type: 'object';
  properties: Record<string, Record<string, unknown>>;
  required: string[];
};

/** A tool's input as plain JSON Schema, without the `$schema` key that some providers refuse. */
export function inputJsonSchema(tool: Tool): InputJsonSchema {
  const { $schema: _, ...schema } = tool.inputSchema['~standard'].jsonSchema.input({ target: 'draft-07' });
  return { properties: {}, required: [], ...schema, type: 'object' };
}
