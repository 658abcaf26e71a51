import { isAscii, isUtf8 } from 'node:buffer';
import { readSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { PathFault } from '../jail/path-fault.ts';
import type { PinnedFile } from '../jail/pinned.ts';
import { MAX_OUTPUT_BYTES, withNotes } from '../output/truncate.ts';
import type { ToolResult } from '../tool.ts';
import { asUtf8, binaryFault, isBinary, utf16Encoding } from './file-kind.ts';
import { withoutTokens } from './hidden-tokens.ts';
import { LINE_FEED } from './line-endings.ts';
import { type ByteRange, WHOLE_FILE } from './read-history.ts';
import { readWhole } from './whole-file.ts';

export const DEFAULT_LINES = 2000;
const SCAN_BYTES = 256 * 1024;
const MAX_UTF16_BYTES = 16 * 1024 * 1024;

/** Which part of a file to show. Lines count from 1, and `column` is in bytes. */
export interface PageRequest {
  offset?: number | undefined;
  limit?: number | undefined;
  column?: number | undefined;
  /** Shows the file without its tokens. */
  hidesTokens?: boolean | undefined;
  signal?: AbortSignal | undefined;
}

/** A page, and the part of the file that it shows. */
type ShownPage = ToolResult & { range: ByteRange };

/** Returns up to `length` bytes from `position`. They are good until the next call. */
type Source = (position: number, length: number) => Buffer;

/** Numbered lines of an open file, and how to go on. Memory does not grow with the file. */
export async function readPage(file: PinnedFile, head: Buffer, request: PageRequest): Promise<ShownPage> {
  const source = await textSource(file, head, request);
  const first = request.offset || 1;
  const column = request.column || 1;
  const start = await seek(source, first, column, request.signal);
  const window = source(start, MAX_OUTPUT_BYTES);
  if (window.length === 0) return { content: '[The file is empty.]', isError: false, range: WHOLE_FILE };

  const atEnd = window.length < MAX_OUTPUT_BYTES;
  const whole = atEnd ? window : window.subarray(0, window.lastIndexOf(LINE_FEED) + 1);
  const shown = numberedLines(whole, start, first, request.limit ?? DEFAULT_LINES);
  if (shown.count === 0) return partOfLine(window, start, first, column);

  const last = first + shown.count - 1;
  const more = shown.bytes < whole.length || !atEnd;
  const content = withNotes(
    shown.text,
    !isUtf8(whole) && 'Some bytes are not UTF-8 and show as \uFFFD. Edit around them, and they stay as they are.',
    more && `Lines ${first}-${last}. Continue with offset=${last + 1}.`,
  );
  const range: ByteRange = [start, more ? start + shown.bytes : Number.POSITIVE_INFINITY];
  return { content, isError: false, range, details: { firstLine: first, lastLine: last, truncated: more } };
}

/** The first lines that fit in a result, each with its number, and how many of the bytes they cover. */
function numberedLines(
  bytes: Buffer,
  position: number,
  first: number,
  limit: number,
): { text: string; count: number; bytes: number } {
  // In ASCII a character is a byte, which saves measuring each line.
  const isPlain = isAscii(bytes);
  const source = decode(bytes, position);
  const shown = { text: '', count: 0, bytes: 0 };
  for (let from = 0, room = MAX_OUTPUT_BYTES; shown.bytes < bytes.length && shown.count < limit; shown.count++) {
    const feed = source.indexOf('\n', from);
    const line = feed < 0 ? source.slice(from) : source.slice(from, source[feed - 1] === '\r' ? feed - 1 : feed);
    const label = `${shown.count > 0 ? '\n' : ''}${first + shown.count}\t`;
    room -= label.length + (isPlain ? line.length : Buffer.byteLength(line));
    if (room < 0) break;
    shown.text += label + line;
    from = feed + 1;
    shown.bytes = (isPlain ? from : bytes.indexOf(LINE_FEED, shown.bytes) + 1) || bytes.length;
  }
  return shown;
}

function partOfLine(window: Buffer, start: number, line: number, column: number): ShownPage {
  let end = MAX_OUTPUT_BYTES - 100;
  // A byte of the form 10xxxxxx continues a character.
  for (let back = 0; back < 3 && ((window[end] ?? 0) & 0xc0) === 0x80; back++) end--;
  // Each byte that is not UTF-8 becomes three.
  if (end >= window.length || !isUtf8(window.subarray(0, end))) end = Math.floor(Math.min(end, window.length) / 3);
  const content = withNotes(
    `${line}\t${decode(window.subarray(0, end), start)}`,
    `Line ${line} goes on. Continue it with offset=${line}, column=${column + end}, or skip it with offset=${line + 1}.`,
  );
  return {
    content,
    isError: false,
    range: [start, start + end],
    details: { firstLine: line, lastLine: line, truncated: true },
  };
}

function decode(bytes: Buffer, position: number): string {
  const text = bytes.toString();
  return position === 0 && text.startsWith('\uFEFF') ? text.slice(1) : text;
}

async function textSource(file: PinnedFile, head: Buffer, { hidesTokens }: PageRequest): Promise<Source> {
  const { fd, stats } = file;
  const utf16 = utf16Encoding(head);
  if (utf16 && stats.size > MAX_UTF16_BYTES)
    throw new PathFault('file-too-large', 'is UTF-16 text of over 16 MiB. Use Grep on it.');
  const convert = hidesTokens ? withoutTokens : utf16 && asUtf8;
  const known = convert ? convert(await readWhole(file)) : head;
  if (isBinary(known)) throw await binaryFault(head, stats.size);
  const isWhole = convert || head.length === stats.size;
  let buffer: Buffer | undefined;
  return (position, length) => {
    if (isWhole || position + length <= known.length) return known.subarray(position, position + length);
    buffer ??= Buffer.allocUnsafe(SCAN_BYTES);
    return buffer.subarray(0, readSync(fd, buffer, 0, length, position));
  };
}

/** The position of a line and column. Throws when the file ends before it. */
async function seek(source: Source, line: number, column: number, signal?: AbortSignal): Promise<number> {
  let current = 1;
  let lineStart = 0;
  for (let position = 0; line > 1 || column > 1; ) {
    const chunk = source(position, SCAN_BYTES);
    let feed = chunk.indexOf(LINE_FEED);
    for (; feed >= 0 && current < line; feed = chunk.indexOf(LINE_FEED, feed + 1)) {
      current++;
      lineStart = position + feed + 1;
    }
    const reached = position + (feed < 0 ? chunk.length : feed + 1);
    if (current === line && lineStart + column <= reached) return lineStart + column - 1;
    if (feed >= 0 || chunk.length === 0) {
      const lines = lineStart === reached ? current - 1 : current;
      if (lines >= line)
        throw new PathFault('offset-past-end', `has no column ${column} in line ${line}. Leave column out.`);
      throw new PathFault('offset-past-end', `ends at line ${lines}. Use a smaller offset.`);
    }
    position += chunk.length;
    await setImmediate();
    signal?.throwIfAborted();
  }
  return 0;
}
