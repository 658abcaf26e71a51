import { SkillbeltError } from '@skillbelt/policy';
import { errorMessage } from '@skillbelt/policy/internal/errors';
import { parse } from 'yaml';
import { readTypedFile } from './read-typed-file.ts';

/** The content of a YAML or JSON file of settings. If it cannot be read, the error has `code`. */
export function readYaml(file: string, code: string): unknown {
  try {
    // A key with no value is a key that is not set.
    return parse(readTypedFile(file), (_, value) => value ?? undefined);
  } catch (cause) {
    throw new SkillbeltError(code, `${file} cannot be read: ${errorMessage(cause)}`, { cause });
  }
}
