import { LINE_FEED, lineEndingAt, withEnding } from '../files/line-endings.ts';
import { PathFault } from '../jail/path-fault.ts';

const BYTE_ORDER_MARK = Buffer.from('\uFEFF');

/** Puts whole lines after line `after`, or first for 0, with the file's line ending. */
export function insertLines(content: Buffer, after: number, text: string): { content: Buffer } {
  const start = content.subarray(0, 3).equals(BYTE_ORDER_MARK) ? 3 : 0;
  let at = start;
  for (let line = 0; line < after; line++) {
    if (at === content.length)
      throw new PathFault('offset-past-end', `ends at line ${line}. Use a smaller insert_line.`);
    at = content.indexOf(LINE_FEED, at) + 1 || content.length;
  }
  const opening = at > start && content[at - 1] !== LINE_FEED ? '\n' : '';
  const lines = withEnding(opening + text + (text.endsWith('\n') ? '' : '\n'), lineEndingAt(content, at).ending);
  return { content: Buffer.concat([content.subarray(0, at), Buffer.from(lines), content.subarray(at)]) };
}
