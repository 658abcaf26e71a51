import { isUtf8 } from 'node:buffer';
import { setImmediate } from 'node:timers/promises';
import { PathFault } from '../jail/path-fault.ts';
import { requireSize } from './change-file.ts';
import { lineEndingAt, linesAt, STEPS_PER_TURN, withEnding, withLineFeeds } from './line-endings.ts';

const MAX_MATCHES = 100_000;
const MAX_LINES_NAMED = 10;

/** One replacement of exact text. */
export interface Replacement {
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
  const needle = [text, text.normalize('NFC'), text.normalize('NFD')]
    .map((spelling) => Buffer.from(spelling))
    .find((bytes) => plain.includes(bytes));
  if (!needle) throw await notFound(plain, text);

  const starts: number[] = [];
  // Matches that overlap are two places that the model could mean.
  const step = all ? needle.length : 1;
  for (let at = plain.indexOf(needle); at >= 0; at = plain.indexOf(needle, at + step)) {
    if (starts.push(at) > MAX_MATCHES) {
      throw new PathFault('text-ambiguous', `holds that text over ${MAX_MATCHES} times. Use a longer text.`);
    }
    if (starts.length % STEPS_PER_TURN === 0) await setImmediate();
  }
  if (starts.length === 1 || all) return { starts, length: needle.length };
  const lines = (await linesAt(plain, starts.slice(0, MAX_LINES_NAMED))).join(', ');
  const advice = 'Include more of the text around the one you mean.';
  throw new PathFault('text-ambiguous', `holds that text ${starts.length} times (lines ${lines}). ${advice}`);
}

async function notFound(plain: Buffer, text: string): Promise<PathFault> {
  const firstLine = text.trim().split('\n', 1)[0]?.trim();
  const similar = firstLine ? plain.indexOf(firstLine) : -1;
  let advice = 'Read the file, and copy the text exactly, without line numbers.';
  if (text.includes('\uFFFD') && !isUtf8(plain)) {
    advice = '\uFFFD stands for a byte that is not UTF-8, and cannot be matched. Use the text on either side of it.';
  } else if (similar >= 0) {
    const [line] = await linesAt(plain, [similar]);
    advice = `Its start is like line ${line}. Read from there, and copy the text with its exact spaces and tabs.`;
  }
  return new PathFault('text-not-found', `holds that text 0 times. ${advice}`);
}
