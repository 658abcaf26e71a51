import type { FileKind } from '../report.ts';

/** The keys of the Agent Skills specification. */
export const SPECIFIED_KEYS = ['name', 'description', 'license', 'compatibility', 'metadata', 'allowed-tools'] as const;

/** Keys that restrict a skill. A file in which one of them cannot be read never loads. */
const RESTRICTIONS = [
  'allowed-tools',
  'disallowed-tools',
  'disable-model-invocation',
  'model-invocable',
  'user-invocable',
] as const;
const IS_RESTRICTION = new Set<KnownKey | undefined>(RESTRICTIONS);

const KEYS = [
  ...SPECIFIED_KEYS,
  ...RESTRICTIONS,
  'version',
  'argument-hint',
  'when_to_use',
  'context',
  'model',
  'tools',
] as const;

export type KnownKey = (typeof KEYS)[number];

/** A key in lower case, without anything that is not a letter or digit, such as a typeset dash or a stray quote. */
export function squash(key: string): string {
  return key.toLowerCase().replace(/[^a-z\d\u00c0-\u1fff\u3040-\ud7ff]/g, '');
}

/** Other names that authors use for a restriction. Ignoring one would silently lift the restriction. */
const SYNONYMS: Partial<Record<KnownKey, string>> = {
  'allowed-tools': 'toolsallowed permittedtools',
  'disallowed-tools':
    'toolsdisallowed unallowedtools notallowedtools deniedtools denytools blockedtools forbiddentools disabledtools excludedtools excludetools',
  'disable-model-invocation': 'disableinvocation disableautoinvocation disablemodelinvoke',
  'model-invocable': 'modelinvocation allowmodelinvocation enablemodelinvocation allowimplicitinvocation',
};

const SPELLINGS = new Map<string, KnownKey>(
  KEYS.flatMap((key) => [key, squash(key), ...(SYNONYMS[key]?.split(' ') ?? [])].map((word) => [word, key] as const)),
);
const SQUASHED_RESTRICTIONS = RESTRICTIONS.map(squash);
const LOWER_CASE_WORD = /^[a-z]*$/;

/**
 * The key that `written` stands for, whatever its letter case and separators: `allowedTools` is `allowed-tools`.
 * A restriction is also known through a typo.
 */
export function knownKey(written: string): KnownKey | undefined {
  const exact = SPELLINGS.get(written);
  if (exact || (written.length < 10 && LOWER_CASE_WORD.test(written))) return exact;
  const word = squash(written);
  return SPELLINGS.get(word) ?? RESTRICTIONS.find((_, index) => isTypoOf(word, SQUASHED_RESTRICTIONS[index] as string));
}

/** Whether the two differ in one place only, by at most two letters. */
function isTypoOf(word: string, right: string): boolean {
  if (Math.abs(word.length - right.length) > 2) return false;
  let start = 0;
  let end = 0;
  while (start < word.length && word[start] === right[start]) start++;
  while (end < word.length && word[word.length - 1 - end] === right[right.length - 1 - end]) end++;
  return start + end >= Math.max(word.length, right.length) - 2;
}

/** `tools` limits an agent. In a skill it means nothing, and often lists the programs that it needs. */
export function isRestriction(key: KnownKey | undefined, kind: FileKind): boolean {
  return key === 'tools' ? kind === 'agent' : IS_RESTRICTION.has(key);
}

/** Whether the key holds sentences, in which `#team` is a word and not a comment. */
export function isProse(key: KnownKey | undefined): boolean {
  return key === 'description' || key === 'when_to_use' || key === 'argument-hint';
}

/**
 * A number as YAML reads it, or its digits where they are a label that the number would lose:
 * version `1.10` is not `1.1`. `parent` is the key of the enclosing map, if there is one.
 */
export function numberOrDigits(value: number, digits: string, key: string, parent?: string): number | string {
  if (String(value) === digits) return value;
  const isLabel = parent === undefined ? knownKey(key) !== undefined : key === 'version' || parent === 'metadata';
  return isLabel ? digits : value;
}
