import { readSync } from 'node:fs';
import { withFile } from '../jail/pinned.ts';
import { MAX_LINE_BYTES } from './grep-input.ts';

/** ripgrep's note on a binary file. It has no NUL, so it would pass for the start of a name with a line break. */
const BINARY_NOTE = /: (?:WARNING: stopped searching binary file|binary file matches).*\)\r?$/;
/** `line:column:offset:` before a match, and `line-offset-` before a line of context. */
const POSITION = /^(\d+)(?::(\d+):(\d+):|[-:](\d+)[-:])/;
const OMITTED = / \[\.\.\. (?:omitted end of long line|\d+ more match(?:es)?)\]$/;
const BYTES_BEFORE_MATCH = 150;

/** Reads ripgrep's `path NUL rest` lines, and keeps up to `wanted` of each file's. */
export function hitReader(open: (way: string) => string[] | undefined, wanted: number): (record: string) => void {
  let currentWay: string | undefined;
  let hits: string[] | undefined;
  let nameSoFar = '';
  return (record) => {
    const nul = record.indexOf('\0');
    if (nul < 0) {
      nameSoFar = BINARY_NOTE.test(record) ? '' : `${nameSoFar}${record}\n`;
      return;
    }
    const way = nameSoFar + record.slice(0, nul);
    nameSoFar = '';
    if (way !== currentWay) {
      currentWay = way;
      hits = open(way);
    }
    if (hits && hits.length < wanted) hits.push(record.slice(nul + 1));
  };
}

/** One hit as `:line:text`, or `-line-text` for context. Of a long line, the part around the match is shown. */
export async function formatHit(real: string, hit: string): Promise<string> {
  const [position = '', line, column = '1', offset] = POSITION.exec(hit) ?? [];
  const mark = position.at(-1);
  const text = hit.slice(position.length).replace(/\r$/, '');
  if (Buffer.byteLength(text) <= MAX_LINE_BYTES) return `${mark}${line}${mark}${text}`;
  const skipped = Number(column) - 1 - BYTES_BEFORE_MATCH;
  const window = skipped > 0 && (await readWindow(real, Number(offset) + skipped));
  return `${mark}${line}${mark}${window || `${text.replace(OMITTED, '').slice(0, MAX_LINE_BYTES)}…`}`;
}

async function readWindow(real: string, position: number): Promise<string | undefined> {
  const buffer = Buffer.alloc(MAX_LINE_BYTES);
  const length = await withFile(real, ({ fd }) => readSync(fd, buffer, 0, buffer.length, position)).catch(() => 0);
  const [text = '', nextLine] = buffer.toString('utf8', 0, length).split(/\r?\n/, 2);
  // ripgrep's offsets into a UTF-16 file are those of its UTF-8 form.
  if (!text || text.includes('\0')) return undefined;
  const goesOn = length === buffer.length && nextLine === undefined;
  return `…${text.replace(/^\uFFFD+|\uFFFD+$/g, '')}${goesOn ? '…' : ''}`;
}
