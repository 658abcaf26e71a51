import { SkillbeltError } from '@skillbelt/policy';
import { readBounded } from '@skillbelt/policy/internal/limits';
import { MAX_FILE_LENGTH } from '@skillbelt/skill-format/internal';

/** A regular file's text, without a byte order mark. Throws `file-too-large` past `maxBytes`. */
export function readTextFile(path: string, maxBytes = MAX_FILE_LENGTH): string {
  return new TextDecoder().decode(readWholeFile(path, maxBytes));
}

export function readWholeFile(path: string, maxBytes: number): Buffer {
  const { bytes, size } = readBounded(path, maxBytes);
  if (size > maxBytes)
    throw new SkillbeltError('file-too-large', `${path} has ${size} bytes; the limit is ${maxBytes}.`);
  return bytes;
}
