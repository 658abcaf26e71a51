import { MAX_FILE_LENGTH, MAX_FRONTMATTER_LENGTH } from '../limits.ts';
import { FILE_START, type Report } from '../report.ts';

/** A Markdown file, cut at its fences. */
export interface DocumentParts {
  /** The lines between the fences. Absent when the file has no front matter or it is refused. */
  lines?: string[];
  /** The number of the first of those lines in the file. */
  firstLine: number;
  body: string;
}

const OPENING = /-{3,}[ \t]*(?:ya?ml[ \t]*|#.*)?\n/y;
const CLOSING = /\n-{3,}[ \t]*(?=[\n#]|$)/g;
/** Counts only where there is no proper fence: YAML's own end mark, or an indented fence. */
const LOOSE_CLOSING = /\n(?:\.\.\.| {1,4}---)[ \t]*(?=\n|$)/g;
const BLANK_OR_COMMENT = /[\s\u200b]+|<!--[\s\S]*?-->/y;
/** A title or a note, or the code fence that a chat answer was copied with. */
const TITLE_OR_CODE_FENCE = /(?:(?:[#>].*\n\s*){1,5}|```.*\n\s*)(?=---[ \t]*\n+(?:name|description):)/y;

/** Finds the front matter and the body. Line ends become `\n`, and a byte order mark is dropped. */
export function splitDocument(file: string, report: Report): DocumentParts {
  if (file.length > MAX_FILE_LENGTH) {
    const message = `The file has more than ${MAX_FILE_LENGTH} characters.`;
    report.error('file-too-large', FILE_START, message, 'Move detail into files beside it.');
    return { firstLine: 1, body: '' };
  }
  const text = normalizeText(file);
  const opening = text.startsWith('---') ? 0 : skipPreamble(text);
  const start = matchEnd(OPENING, text, opening);
  if (start === undefined) return { firstLine: 1, body: text };

  const line = opening === 0 ? 1 : text.slice(0, opening).split('\n').length;
  const fence = { line, column: 1 };
  if (opening > 0) {
    const hint = 'Make "---" the first line of the file.';
    report.violation('frontmatter-not-first', fence, 'The front matter does not start the file.', hint);
  }
  const closing = search(CLOSING, text, start - 1) ?? search(LOOSE_CLOSING, text, start - 1);
  if (!closing) {
    const hint = 'Add a line of "---" after the last key.';
    report.error('frontmatter-unclosed', fence, 'The front matter is never closed.', hint);
    return { firstLine: line, body: text };
  }
  const body = text.slice(closing.index + closing[0].length);
  if (closing.index - start > MAX_FRONTMATTER_LENGTH) {
    const message = `The front matter has more than ${MAX_FRONTMATTER_LENGTH} characters.`;
    report.error('frontmatter-too-large', fence, message, 'Move detail into the body.');
    return { firstLine: line, body };
  }
  return {
    lines: text.slice(start, closing.index).split('\n'),
    firstLine: line + 1,
    body: text.startsWith('```') ? body.trimEnd().replace(/\n`{3,}$/, '') : body,
  };
}

export function normalizeText(file: string): string {
  const text = file.charCodeAt(0) === 0xfeff ? file.slice(1) : file;
  return text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
}

/** The body without the blank lines around it. Its first line keeps its indentation, which Markdown reads. */
export function trimBody(body: string): string {
  const firstCharacter = body.length - body.trimStart().length;
  return body.slice(body.lastIndexOf('\n', firstCharacter) + 1).trimEnd();
}

function skipPreamble(text: string): number {
  let offset = 0;
  for (;;) {
    const end = matchEnd(BLANK_OR_COMMENT, text, offset);
    if (end === undefined) return matchEnd(TITLE_OR_CODE_FENCE, text, offset) ?? offset;
    offset = end;
  }
}

function search(pattern: RegExp, text: string, from: number): RegExpExecArray | null {
  pattern.lastIndex = from;
  return pattern.exec(text);
}

function matchEnd(pattern: RegExp, text: string, from: number): number | undefined {
  pattern.lastIndex = from;
  return pattern.test(text) ? pattern.lastIndex : undefined;
}
