import { readSync } from 'node:fs';
import { withFile } from '../jail/pinned.ts';
import { firstBytes } from '../output/truncate.ts';
import { MAX_LINE_BYTES } from './grep-input.ts';

/** ripgrep's note on a binary file. It has no NUL, so it would pass for the start of a name with a line break. */
const BINARY_NOTE = /: (?:WARNING: stopped searching binary file|binary file matches).*\)\r?$/;
/** `line:column:offset:` before a match, and `line-offset-` before a line of context. */
const POSITION = /^(\d+)(?::(\d+):(\d+):|[-:](\d+)[-:])/;
const OMITTED = / \[\.\.\. (?:omitted end of long line|\d+ more match(?:es)?)\]$/;
const BYTES_BEFORE_MATCH = 150;

/**
 * Reads ripgrep's `path NUL rest` lines, and keeps up to `wanted` of each file's. Of a file that matches but holds a NUL,
 * ripgrep shows no lines, and `onNul` gets its path.
 */
export function hitReader(
  open: (relativePath: string) => string[] | undefined,
  wanted: number,
  onNul?: (relativePath: string) => void,
): (record: string) => void {
  let currentPath: string | undefined;
  let hits: string[] | undefined;
  let nameSoFar = '';
  return (record) => {
    const nul = record.indexOf('\0');
    const end = nul < 0 ? record.search(BINARY_NOTE) : nul;
    if (end < 0) {
      nameSoFar += `${record}\n`;
      return;
    }
    const relativePath = nameSoFar + record.slice(0, end);
    nameSoFar = '';
    if (relativePath !== currentPath) {
      currentPath = relativePath;
      hits = open(relativePath);
    }
    if (hits && nul < 0) onNul?.(relativePath);
    else if (hits && hits.length < wanted) hits.push(record.slice(nul + 1));
  };
}

/** One hit as `:line:text`, or `-line-text` for context. Of a long line, the part around the match is shown. */
export async function formatHit(real: string, hit: string, hidesTokens: boolean): Promise<string> {
  const [position = '', line, column = '1', offset] = POSITION.exec(hit) ?? [];
  const mark = position.at(-1);
  const text = hit.slice(position.length).replace(/\r$/, '').replaceAll('\0', '␀');
  if (Buffer.byteLength(text) <= MAX_LINE_BYTES) return `${mark}${line}${mark}${text}`;
  const skipped = Number(column) - 1 - BYTES_BEFORE_MATCH;
  const window = skipped > 0 && !hidesTokens && (await readWindow(real, Number(offset) + skipped));
  return `${mark}${line}${mark}${window || `${firstBytes(text.replace(OMITTED, ''), MAX_LINE_BYTES)}…`}`;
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
