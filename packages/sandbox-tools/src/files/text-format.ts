import { isUtf8 } from 'node:buffer';
import { PathFault } from '../jail/path-fault.ts';
import { utf16Encoding } from './file-kind.ts';
import { withEnding } from './line-endings.ts';

const BYTE_ORDER_MARK = '\uFEFF';

/** The text of a file that `Write` replaces. Throws if its encoding is one that cannot be written back. */
export function decodeExactly(content: Buffer): string {
  const utf16 = utf16Encoding(content);
  if (!utf16 && !isUtf8(content)) throw notUtf8('Use Edit, which keeps the other bytes as they are');
  return new TextDecoder(utf16).decode(content);
}

/** The refusal to store UTF-8 in a file that has another encoding. */
export function notUtf8(advice: string): PathFault {
  return new PathFault(
    'encoding-unsupported',
    `is not UTF-8 (it may be Latin-1 or another older encoding), so this change would damage its text. ${advice}, or convert the file to UTF-8 first.`,
  );
}

/** A text in the encoding of `old`, and with its byte order mark if it has one. */
export function encodeLike(old: Buffer, text: string): Buffer {
  const utf16 = utf16Encoding(old);
  const needsMark = (utf16 || old.toString('utf8', 0, 3) === BYTE_ORDER_MARK) && !text.startsWith(BYTE_ORDER_MARK);
  const bytes = Buffer.from(needsMark ? BYTE_ORDER_MARK + text : text, utf16 ? 'utf16le' : 'utf8');
  return utf16 === 'utf-16be' ? bytes.swap16() : bytes;
}

/** A text with the line endings of `old`. If those are mixed, a line keeps its own, and a new one takes the last used. */
export function withEndingsLike(old: string, text: string): string {
  if (!old.includes('\r\n')) return old.includes('\n') ? withEnding(text, '\n') : text;
  if (!/(?<!\r)\n/.test(old)) return withEnding(text, '\r\n');
  const lines = old.split(/(\r?\n)/);
  const endings = new Map<string, string[]>();
  for (let at = lines.length - 2; at > 0; at -= 2) endings.getOrInsert(lines[at - 1] ?? '', []).push(lines[at] ?? '');
  let ending = lines[1];
  return text
    .split(/\r?\n/)
    .map((line, at, all) => {
      ending = endings.get(line)?.pop() ?? ending;
      return at === all.length - 1 ? line : line + ending;
    })
    .join('');
}
