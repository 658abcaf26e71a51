import type { Touched } from '@skillbelt/policy';
import type { Jail } from './jail.ts';
import { storedSpelling } from './stored-spelling.ts';

/** A model's path as the jail reads it, for rules to judge. With `search`, the call reaches what is below it too. */
export function touchedPath(jail: Jail, path: string, { search = false } = {}): Touched & { kind: 'path' } {
  return { kind: 'path', path: storedSpelling(jail.absolute(path)), search };
}
