import { isUtf8 } from 'node:buffer';
import { SkillbeltError } from '@skillbelt/policy';
import { readBounded } from '@skillbelt/policy/internal/limits';

const DEFAULT_MAX_BYTES = 4 * 1024 * 1024;

/**
 * The text of a file that a user has typed or saved, with LF line endings. It reads UTF-8, and the UTF-16 that Notepad and
 * PowerShell write. For any other encoding it throws an error that says so.
 */
export function readTypedFile(path: string, maxBytes: number = DEFAULT_MAX_BYTES): string {
  const { bytes, size } = readBounded(path, maxBytes);
  if (size > maxBytes)
    throw new SkillbeltError('file-too-large', `${path} has ${size} bytes; the limit is ${maxBytes}.`);
  const utf16 = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)];
  const text = new TextDecoder(utf16).decode(bytes);
  if (text.includes('\0') || !(utf16 || isUtf8(bytes))) {
    const likely = text.includes('\0') ? 'UTF-16 without a byte order mark' : 'Windows-1252 or Latin-1';
    throw new SkillbeltError(
      'encoding-unsupported',
      `${path} is not UTF-8 text; it may be ${likely}. Save it as UTF-8.`,
    );
  }
  return text.replace(/\r\n?/g, '\n');
}
