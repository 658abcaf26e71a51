import { setImmediate } from 'node:timers/promises';

export const LINE_FEED = 10;
const CARRIAGE_RETURN = 13;
/** How many steps of a long loop pass between turns of the event loop. */
const STEPS_PER_TURN = 16_384;

/** A file's bytes with LF for each CRLF, and a function that maps a position in them back to the file. */
interface PlainText {
  plain: Buffer;
  /** Takes positions in rising order. One at a line's end maps to the start of its CRLF. */
  toOriginal(position: number): number;
}

/** Lets a search ignore which line endings a file has. */
export async function withLineFeeds(content: Buffer): Promise<PlainText> {
  if (!content.includes(CARRIAGE_RETURN)) return { plain: content, toOriginal: (position) => position };
  const plain = Buffer.allocUnsafe(content.length);
  const dropped: number[] = [];
  let length = 0;
  for (let at = 0; at < content.length; at++) {
    const byte = content[at] ?? 0;
    if (byte === CARRIAGE_RETURN && content[at + 1] === LINE_FEED) dropped.push(length);
    else plain[length++] = byte;
    if ((at + 1) % (STEPS_PER_TURN * 64) === 0) await setImmediate();
  }
  let passed = 0;
  return {
    plain: plain.subarray(0, length),
    toOriginal(position: number): number {
      while ((dropped[passed] ?? position) < position) passed++;
      return position + passed;
    },
  };
}

/** The ending of the line at a position, and where that line ends. A last line with none takes the one before. */
export function lineEndingAt(content: Buffer, position: number): { ending: '\n' | '\r\n'; end: number } {
  const next = content.indexOf(LINE_FEED, position);
  const feed = next < 0 ? content.lastIndexOf(LINE_FEED) : next;
  return { ending: content[feed - 1] === CARRIAGE_RETURN ? '\r\n' : '\n', end: next < 0 ? content.length : next };
}

/** A text with each line ending made `ending`. */
export function withEnding(text: string, ending: string): string {
  return text.replace(/\r?\n/g, ending);
}

/** The line, counted from 1, of each position in rising order. */
export async function linesAt(content: Buffer, positions: readonly number[]): Promise<number[]> {
  const lines: number[] = [];
  let line = 1;
  let feed = content.indexOf(LINE_FEED);
  for (const position of positions) {
    for (; feed >= 0 && feed < position; feed = content.indexOf(LINE_FEED, feed + 1)) {
      if (++line % STEPS_PER_TURN === 0) await setImmediate();
    }
    lines.push(line);
  }
  return lines;
}
