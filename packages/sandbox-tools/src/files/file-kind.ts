import { isUtf8 } from 'node:buffer';
import { PathFault } from '../jail/path-fault.ts';
import { formatBytes } from '../output/truncate.ts';

const SAMPLE_BYTES = 8192;
const BYTES_PER_STRAY_NUL = 20;

/** The encoding that a UTF-16 byte order mark announces. */
export function utf16Encoding(head: Buffer): 'utf-16le' | 'utf-16be' | undefined {
  if (head[0] === 0xff && head[1] === 0xfe) return 'utf-16le';
  return head[0] === 0xfe && head[1] === 0xff ? 'utf-16be' : undefined;
}

/** A file's bytes, converted to UTF-8 if they are UTF-16. */
export function asUtf8(content: Buffer): Buffer {
  const utf16 = utf16Encoding(content);
  return utf16 ? Buffer.from(new TextDecoder(utf16).decode(content)) : content;
}

/** Whether the start of a file is not text. */
export function isBinary(head: Buffer): boolean {
  if (utf16Encoding(head)) return false;
  const sample = head.subarray(0, SAMPLE_BYTES);
  if (sample.toString('latin1', 0, 5) === '%PDF-') return true;
  if (!sample.includes(0) && isUtf8(sample)) return false;
  // A log or a source file may hold a stray NUL.
  if (sample.filter((byte) => byte === 0).length > sample.length / BYTES_PER_STRAY_NUL) return true;
  return sample.some((byte) => (byte > 0 && byte < 7) || (byte > 13 && byte < 27));
}

/** The refusal of a binary file, with its kind and size. */
export async function binaryFault(
  head: Buffer,
  size: number,
  advice = 'Use a program that knows the format.',
): Promise<PathFault> {
  const { filetypemime } = await import('magic-bytes.js');
  const kind = filetypemime(head).find(Boolean) ?? 'unknown kind';
  return new PathFault('binary-file', `is a binary file (${kind}, ${formatBytes(size)}). ${advice}`);
}
