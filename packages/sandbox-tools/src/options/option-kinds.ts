import { isOptionsObject } from '@skillbelt/policy/internal/errors';
import * as z from 'zod';
import { lazy } from '../lazy.ts';

/** What one option takes. */
export interface OptionKind {
  /** The valid values, as the end of the sentence "It must be …". */
  expected: string;
  /** The valid values, apart from an object of `inner` options. */
  schema: z.ZodType;
  /** The options of the object that it may be, as `shell` may. */
  inner?: OptionKinds | undefined;
  /** It takes a function or a live object, so a configuration file cannot set it. */
  codeOnly?: boolean | undefined;
  /** What a configuration file may give, where code may give more. */
  inFile?: OptionKind | undefined;
  /** Its texts are paths, which in a configuration file start from that file's folder. */
  holdsPaths?: boolean | undefined;
}

/** The kind of each option of `Options`. The compiler refuses a table that lacks an option, or has one too many. */
export type OptionKinds<Options = Record<string, unknown>> = { readonly [Name in keyof Options]-?: OptionKind };

/** A kind whose schema is built when a value is first checked against it. */
export function defineKind(fields: Omit<OptionKind, 'schema'>, build: () => z.ZodType): OptionKind {
  const schema = lazy(build);
  return {
    ...fields,
    get schema() {
      return schema();
    },
  };
}

const flag = defineKind({ expected: 'true or false' }, () => z.boolean());
const text = defineKind({ expected: 'a string' }, () => z.string());
const texts = defineKind({ expected: 'a list of strings' }, () => z.array(text.schema));
const finitePositive = defineKind({ expected: 'a number above 0' }, () => z.number().positive());

function liveValue(expected: string, accepts: (value: unknown) => boolean): OptionKind {
  return defineKind({ expected, codeOnly: true }, () => z.custom(accepts));
}

/** The kinds that options have. They share their schemas, since making one takes longer than using it. */
export const kind = {
  flag,
  text,
  texts,
  path: defineKind({ expected: 'a path', holdsPaths: true }, () => text.schema),
  paths: defineKind({ expected: 'a list of paths', holdsPaths: true }, () => texts.schema),
  positive: defineKind({ expected: finitePositive.expected, inFile: finitePositive }, () =>
    z.union([finitePositive.schema, z.literal(Infinity)]),
  ),
  callback: liveValue('a function', (value) => typeof value === 'function'),
  object: liveValue('an object', isOptionsObject),
  list: liveValue('a list', Array.isArray),

  oneOf: (...values: (string | boolean)[]): OptionKind =>
    defineKind({ expected: values.map((value) => JSON.stringify(value)).join(' or ') }, () => z.literal(values)),

  /** A value of `first` or of `second`. */
  either(first: OptionKind, second: OptionKind): OptionKind {
    const { inner, codeOnly, holdsPaths } = first;
    const expected = `${first.expected}, or ${second.expected}`;
    const inFile = second.codeOnly ? first : undefined;
    return defineKind({ expected, inner, codeOnly, holdsPaths, inFile }, () => z.union([first.schema, second.schema]));
  },

  /** A feature that `true` switches on, and an object of `inner` options sets up. */
  feature: <Options>(inner: OptionKinds<Options>): OptionKind =>
    defineKind({ expected: 'true, false or an object of options', inner: inner as OptionKinds }, () => flag.schema),
} as const;
