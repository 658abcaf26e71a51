import { join } from 'node:path';
import { mayHoldTokens } from '@skillbelt/policy/internal/aiignore';
import { readBounded } from '@skillbelt/policy/internal/limits';
import { lstatIfExists } from '@skillbelt/policy/internal/paths';
import { withoutTokens } from '../files/hidden-tokens.ts';
import type { Jail } from '../jail/jail.ts';

const NAMES = ['.npmrc', '.gitconfig', '.gitmodules', 'config'];
const MAX_BYTES = 1024 * 1024;

/**
 * Whether a file has tokens that the model may not see. A search of a folder must drop its hits, since even the fact that
 * it matched would reveal part of a token.
 */
export function holdsTokens(jail: Jail, real: string): boolean {
  if (!jail.hidesTokens(real)) return false;
  try {
    const { bytes, size } = readBounded(real, MAX_BYTES);
    return size > MAX_BYTES || !withoutTokens(bytes).equals(bytes);
  } catch {
    // A file that cannot be checked is left out.
    return true;
  }
}

/** The names of such files directly in a folder. They are searched on their own, whatever the pattern. */
export function tokenFilesIn(jail: Jail, folder: string): string[] {
  return NAMES.filter((name) => {
    const path = join(folder, name);
    return mayHoldTokens(path) && lstatIfExists(path)?.isFile() && holdsTokens(jail, path);
  });
}
