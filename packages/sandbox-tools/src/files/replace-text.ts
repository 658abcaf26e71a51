import { isAscii, isUtf8 } from 'node:buffer';
import { PathFault } from '../jail/path-fault.ts';
import { findBytes } from './find-bytes.ts';
import { lineEndingAt, linesAt, withEnding, withLineFeeds } from './line-endings.ts';
import { describeNearest } from './nearest-text.ts';
import { notUtf8 } from './text-format.ts';
import { requireSize } from './whole-file.ts';

const MAX_MATCHES = 100_000;
const MAX_LINES_NAMED = 10;

/** One replacement of exact text. */
interface Replacement {
  oldText: string;
  newText: string;
  all?: boolean | undefined;
}

/**
 * Replaces text in a file's bytes, so that every byte outside a match survives whatever its encoding. A line ending
 * matches either kind, and a new line takes the ending of the line that the match starts on.
 */
export async function replaceText(
  content: Buffer,
  replacement: Replacement,
): Promise<{ content: Buffer; count: number; line: number | undefined }> {
  if (!isAscii(Buffer.from(replacement.newText)) && !isUtf8(content)) throw notUtf8('Use only ASCII in the new text');
  const { plain, toOriginal } = await withLineFeeds(content);
  const { starts, length } = await findMatches(plain, replacement);
  const inserts = {
    '\n': Buffer.from(withEnding(replacement.newText, '\n')),
    '\r\n': Buffer.from(withEnding(replacement.newText, '\r\n')),
  };
  const parts: Buffer[] = [];
  let copied = 0;
  let current: ReturnType<typeof lineEndingAt> | undefined;
  for (const start of starts) {
    const from = toOriginal(start);
    if (!current || from > current.end) current = lineEndingAt(content, from);
    parts.push(content.subarray(copied, from), inserts[current.ending]);
    copied = toOriginal(start + length);
  }
  parts.push(content.subarray(copied));
  requireSize(parts.reduce((size, part) => size + part.length, 0));
  const [line] = await linesAt(plain, starts.slice(0, 1));
  return { content: Buffer.concat(parts), count: starts.length, line };
}

async function findMatches(
  plain: Buffer,
  { oldText, all }: Replacement,
): Promise<{ starts: number[]; length: number }> {
  const text = withEnding(oldText, '\n');
  // An accented letter is one code point or two, and the model cannot see which the file has.
  for (const spelling of new Set([text, text.normalize('NFC'), text.normalize('NFD')])) {
    const needle = Buffer.from(spelling);
    // Matches that overlap are two places that the model could mean.
    const starts = await findBytes(plain, needle, { limit: MAX_MATCHES + 1, overlap: !all });
    if (starts.length > (all ? MAX_MATCHES : 1)) throw await ambiguous(plain, starts);
    if (starts.length > 0) return { starts, length: needle.length };
  }
  throw notFound(plain, text);
}

async function ambiguous(plain: Buffer, starts: number[]): Promise<PathFault> {
  const count = starts.length > MAX_MATCHES ? `over ${MAX_MATCHES}` : starts.length;
  const lines = (await linesAt(plain, starts.slice(0, MAX_LINES_NAMED))).join(', ');
  const advice = 'Include more of the text around the one you mean.';
  return new PathFault('text-ambiguous', `holds that text ${count} times (lines ${lines}). ${advice}`);
}

function notFound(plain: Buffer, text: string): PathFault {
  const advice =
    !isAscii(Buffer.from(text)) && !isUtf8(plain)
      ? '\uFFFD stands for a byte that is not UTF-8, and cannot be matched. Use the text on either side of it.'
      : (describeNearest(plain, text) ?? 'Read the file, and copy the text exactly, without line numbers.');
  return new PathFault('text-not-found', `holds that text 0 times. ${advice}`);
}
