import { SkillbeltError } from './errors.ts';
import { nearNames } from './near-names.ts';

/** Describes the values that one option accepts. */
export interface OptionRule {
  /** The valid values, as the end of the sentence "It must be …". */
  expected: string;
  schema: { safeParse(value: unknown): { success: boolean } };
  /** If the value may be an object of further options, the rules for those. */
  inner?: OptionRules | undefined;
}

type OptionRules = Readonly<Record<string, OptionRule>>;

/**
 * Throws `invalid-option` if `options` has an unknown name or a value of the wrong type. `owner` is the function to
 * name in the message. A silently ignored option could give the tools more access than the host intended.
 */
export function checkOptions(owner: string, options: unknown, kinds: OptionRules): void {
  const refuse = (problem: string): never => {
    throw new SkillbeltError('invalid-option', `${owner}: ${problem}`);
  };
  const check = (given: object, known: OptionRules, prefix: string): void => {
    for (const [name, value] of Object.entries(given)) {
      if (value === undefined) continue;
      const kind = Object.hasOwn(known, name) ? known[name] : undefined;
      if (!kind) refuse(`there is no option ${prefix}${name}. ${advice(name, prefix, kinds)}`);
      else if (kind.inner && isOptionsObject(value)) check(value, kind.inner, `${prefix}${name}.`);
      else if (!kind.schema.safeParse(value).success) {
        refuse(`${prefix}${name} must be ${kind.expected}, not ${describe(value)}.`);
      }
    }
  };
  if (isOptionsObject(options)) check(options, kinds, '');
  else refuse(`the options must be an object, not ${describe(options)}.`);
}

/** Whether a value can hold options by name. */
export function isOptionsObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function describe(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 100));
  // Loaded on first use, since importing it would slow the start of everything that only reads skills.
  const { inspect } = process.getBuiltinModule('node:util');
  // An object may hold keys and tokens, so its content stays out of the message.
  return isOptionsObject(value)
    ? 'this object'
    : inspect(value, { depth: 0, maxArrayLength: 5, breakLength: Infinity });
}

/** The full name of every option, such as `shell.sandbox`. */
function fullNames(kinds: OptionRules): string[] {
  return Object.entries(kinds).flatMap(([name, { inner = {} }]) => [
    name,
    ...fullNames(inner).map((below) => `${name}.${below}`),
  ]);
}

/** Suggests the options that the caller may have meant: the same name at another level, or else the nearest names. */
function advice(name: string, prefix: string, kinds: OptionRules): string {
  const all = fullNames(kinds);
  const ownName = (full: string): string => full.slice(full.lastIndexOf('.') + 1);
  const siblings = all.filter((full) => full === prefix + ownName(full));
  const near = (among: string[]): string[] =>
    nearNames(name, new Set(among.map(ownName))).flatMap((own) => among.filter((full) => ownName(full) === own));
  // Another library's name often contains ours, as `allowWrite` does, or starts like ours, as `memory` does.
  const related = (full: string): boolean =>
    name.toLowerCase().includes(ownName(full).toLowerCase()) || ownName(full).startsWith(name.slice(0, 5));
  const meant = [
    all.filter((full) => ownName(full) === name),
    near(siblings),
    near(all),
    siblings.filter(related),
  ].find((names) => names.length > 0);
  return meant ? `Did you mean ${meant.join(' or ')}?` : `The options are ${siblings.join(', ')}.`;
}
