import type { OptionRule } from '@skillbelt/policy/internal/errors';
import * as z from 'zod/mini';
import type { FetchOptions } from './source/fetch-context.ts';

/** The rule of each option of `Options`. The compiler refuses a table that lacks an option, or has one too many. */
export type OptionRules<Options> = { readonly [Name in keyof Options]-?: OptionRule };

export const rule = {
  flag: { expected: 'true or false', schema: z.boolean() },
  path: { expected: 'a path', schema: z.string() },
  names: { expected: 'a list of strings', schema: z.array(z.string()) },
  callback: { expected: 'a function', schema: z.custom((value) => typeof value === 'function') },
} satisfies Record<string, OptionRule>;

export const FETCH_RULES: OptionRules<FetchOptions> = {
  workspace: rule.path,
  userDirectory: rule.path,
  onProgress: rule.callback,
  signal: { expected: 'an AbortSignal', schema: z.instanceof(AbortSignal) },
};
