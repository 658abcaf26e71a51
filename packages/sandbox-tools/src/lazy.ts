/**
 * A value that is made when it is first asked for. Schemas are made this way, so that importing the tools does not
 * load zod, and a program builds only the schemas of the tools that it creates.
 */
export function lazy<Value extends object>(create: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= create());
}
