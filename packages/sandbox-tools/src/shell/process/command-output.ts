import { stripVTControlCharacters } from 'node:util';
import { HeadAndTail } from '../../output/head-and-tail.ts';

const MAX_BYTES = 30_000;
/** A longer line is no progress display, and is passed on as it comes. */
const MAX_FRAME_BYTES = 64 * 1024;
const [CR, LF] = [0x0d, 0x0a];

/** What a command prints, as a terminal would leave it: without colours, and with only the last frame of a progress bar. */
export class CommandOutput {
  readonly #kept = new HeadAndTail(MAX_BYTES);
  /** The unfinished line, which a later frame may still replace. */
  #line: Buffer = Buffer.alloc(0);

  add(chunk: Buffer): void {
    const bytes = lastFrames(this.#line.length > 0 ? Buffer.concat([this.#line, chunk]) : chunk);
    const lineStart = bytes.lastIndexOf(LF) + 1;
    const end = bytes.length - lineStart > MAX_FRAME_BYTES ? bytes.length : lineStart;
    this.#kept.add(bytes.subarray(0, end));
    this.#line = bytes.subarray(end);
  }

  /** The text so far, and whether its middle is left out. */
  finish(): { text: string; truncated: boolean } {
    this.#kept.add(this.#line);
    this.#line = Buffer.alloc(0);
    return { text: stripVTControlCharacters(this.#kept.text()).trimEnd(), truncated: this.#kept.truncated };
  }
}

/** Drops each stretch of a line that a carriage return and more text follow. */
function lastFrames(bytes: Buffer): Buffer {
  if (!bytes.includes(CR)) return bytes;
  const lines = bytes.toString('latin1').split('\n');
  const shown = lines.map((line) => {
    const frames = line.split('\r');
    const last = frames.findLastIndex((frame) => stripVTControlCharacters(frame).trim());
    return `${frames[last] ?? ''}${last < frames.length - 1 && frames.length > 1 ? '\r' : ''}`;
  });
  return Buffer.from(shown.join('\n'), 'latin1');
}
