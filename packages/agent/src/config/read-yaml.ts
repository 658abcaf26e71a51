import { SkillbeltError } from '@skillbelt/policy';
import { errorMessage } from '@skillbelt/policy/internal/errors';
import { parse } from 'yaml';
import { readTypedFile } from './read-typed-file.ts';

/** The content of a YAML or JSON file of settings. If it cannot be read, the error has `code`. */
export function readYaml(file: string, code: string): unknown {
  let text = '';
  try {
    text = readTypedFile(file);
    // A key with no value is a key that is not set.
    return parse(text, (_, value) => value ?? undefined);
  } catch (cause) {
    throw new SkillbeltError(
      code,
      `${file} cannot be read: ${errorMessage(cause).trimEnd()}${noBreakSpaceNote(text)}`,
      { cause },
    );
  }
}

/** Text that is pasted from a web page often has these, and the parser's message shows them as ordinary spaces. */
function noBreakSpaceNote(text: string): string {
  const line = text.split('\n').findIndex((row) => row.includes('\u00A0')) + 1;
  return line > 0 ? `\nLine ${line} has a no-break space (U+00A0), which YAML does not take as a space.` : '';
}
