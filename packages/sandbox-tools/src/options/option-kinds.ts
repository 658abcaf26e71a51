import { z } from 'zod';

/** What one option takes. */
export interface OptionKind {
  /** The valid values, as the end of the sentence "It must be …". */
  expected: string;
  /** The valid values, apart from an object of `inner` options. */
  schema: z.ZodType;
  /** The options of the object that it may be, as `shell` may. */
  inner?: OptionKinds;
  /** It takes a function or a live object, so a configuration file cannot set it. */
  codeOnly?: boolean;
  /** What a configuration file may give, where code may give more. */
  inFile?: OptionKind | undefined;
  /** Its texts are paths, which in a configuration file start from that file's folder. */
  holdsPaths?: boolean;
}

/** The kind of each option of `Options`. The compiler refuses a table that lacks an option, or has one too many. */
export type OptionKinds<Options = Record<string, unknown>> = { readonly [Name in keyof Options]-?: OptionKind };

const text = z.string();
const texts = z.array(text);
const flag = z.boolean();
const positive = { expected: 'a number above 0', schema: z.number().positive() };
const callback = z.custom((value) => typeof value === 'function');
const object = z.custom((value) => typeof value === 'object' && value !== null && !Array.isArray(value));

/** The kinds that options have. They share their schemas, since making one takes longer than using it. */
export const kind = {
  flag: { expected: 'true or false', schema: flag },
  text: { expected: 'a string', schema: text },
  texts: { expected: 'a list of strings', schema: texts },
  path: { expected: 'a path', schema: text, holdsPaths: true },
  paths: { expected: 'a list of paths', schema: texts, holdsPaths: true },
  positive: { ...positive, schema: z.union([positive.schema, z.literal(Infinity)]), inFile: positive },
  callback: { expected: 'a function', schema: callback, codeOnly: true },
  object: { expected: 'an object', schema: object, codeOnly: true },
  list: { expected: 'a list', schema: z.custom(Array.isArray), codeOnly: true },

  oneOf: (...values: (string | boolean)[]): OptionKind => ({
    expected: values.map((value) => JSON.stringify(value)).join(' or '),
    schema: z.literal(values),
  }),

  /** A value of `first` or of `second`. */
  either: (first: OptionKind, second: OptionKind): OptionKind => ({
    ...first,
    expected: `${first.expected}, or ${second.expected}`,
    schema: z.union([first.schema, second.schema]),
    inFile: second.codeOnly ? first : undefined,
  }),

  /** A feature that `true` switches on, and an object of `inner` options sets up. */
  feature: <Options>(inner: OptionKinds<Options>): OptionKind => ({
    expected: 'true, false or an object of options',
    schema: flag,
    inner: inner as OptionKinds,
  }),
} as const;
