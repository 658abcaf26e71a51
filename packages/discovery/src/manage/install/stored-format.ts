import { SkillbeltError } from '@skillbelt/policy';
import * as z from 'zod/mini';

/** One kind of JSON document that Skillbelt stores and reads back. */
interface StoredFormat<Value> {
  /** The prefix of its error codes. */
  kind: 'record' | 'plan' | 'lock';
  version: number;
  schema: z.ZodMiniType<Value>;
}

/** Checks the version, then the shape, of a document that may have been edited. `subject` names it in errors. */
export function parseStored<Value>(
  { kind, version, schema }: StoredFormat<Value>,
  subject: string,
  data: unknown,
): Value {
  const found = z.safeParse(z.object({ version: z.number() }), data).data?.version;
  if (found !== undefined && found !== version) {
    throw new SkillbeltError(
      `${kind}-version-unknown`,
      `${subject} has version ${found}, and this Skillbelt reads version ${version}.`,
    );
  }
  const result = z.safeParse(schema, data);
  if (result.success) return result.data;
  const field = result.error.issues[0]?.path.join('.');
  const cause = field ? `${field} is missing or has a wrong value` : 'it is not an object';
  throw new SkillbeltError(`${kind}-invalid`, `${subject} is damaged: ${cause}.`);
}
