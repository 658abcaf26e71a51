import type { FileKind } from '../report.ts';

/** The keys of the Agent Skills specification. */
export const SPECIFIED_KEYS = ['name', 'description', 'license', 'compatibility', 'metadata', 'allowed-tools'] as const;

/** Keys that take something away. A file in which one of them cannot be read never loads. */
const RESTRICTIONS = ['allowed-tools', 'disallowed-tools', 'disable-model-invocation', 'user-invocable'] as const;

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

const squash = (key: string): string => key.toLowerCase().replace(/[-_\s]/g, '');

const SPELLINGS = new Map<string, KnownKey>([
  ...KEYS.flatMap((key) => [[key, key] as const, [squash(key), key] as const]),
  // Ignoring one of these slips would lift a restriction without a word.
  ['allowtools', 'allowed-tools'],
  ['allowedtool', 'allowed-tools'],
  ['disallowtools', 'disallowed-tools'],
  ['disallowedtool', 'disallowed-tools'],
  ['disablemodelinvokation', 'disable-model-invocation'],
  ['userinvokable', 'user-invocable'],
]);

/** The key that `written` stands for, whatever its letter case and separators: `allowedTools` is `allowed-tools`. */
export function knownKey(written: string): KnownKey | undefined {
  return SPELLINGS.get(written) ?? (/[^a-z]/.test(written) ? SPELLINGS.get(squash(written)) : undefined);
}

/** `tools` limits an agent. In a skill it means nothing, and often lists the programs that it needs. */
export function isRestriction(key: KnownKey | undefined, kind: FileKind): boolean {
  return key === 'tools' ? kind === 'agent' : RESTRICTIONS.some((restriction) => restriction === key);
}

/** Whether the key holds sentences, in which `#team` is a word and no comment. */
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
