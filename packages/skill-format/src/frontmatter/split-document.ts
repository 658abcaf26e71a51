import { encodingFault } from '../encoding-fault.ts';
import { MAX_FILE_LENGTH, MAX_FRONTMATTER_LENGTH } from '../limits.ts';
import { FILE_START, type Report } from '../report.ts';

/** A Markdown file, cut at its fences. */
interface DocumentParts {
  /** The lines between the fences. Absent when the file has no front matter or it is refused. */
  lines?: string[];
  /** The number of the first of those lines in the file. */
  firstLine: number;
  body: string;
}

/** The first key may stand on the fence's own line. */
const OPENING = /-{3,}[ \t\u00a0]*(?:(?:ya?ml[ \t]*|#.*)?\n|(?=name:))/y;
/** Front matter that has lost its opening fence: keys and their indented lines, then the closing fence. */
const UNOPENED = /(?=(?:name|description):.*\n(?:(?:[\w-]+:|[ \t]|- ).*\n){0,200}\n?---)/y;
const CLOSING = /\n-{3,}[ \t\u00a0]*(?=[\n#]|$)/g;
/** Counts only where there is no proper fence: YAML's own end mark, an indented fence, or one that ends a line. */
const LOOSE_CLOSING = /(?:\n\.\.\.|\n {1,4}---|(?<=[^\s|-])---)[ \t]*(?=\n|$)/g;
/** The last is a byte order mark that was once read as Latin-1. */
const BLANK_OR_COMMENT = /[\s\u200b]+|<!--[\s\S]*?-->|ï»¿/y;
/** A title or a note, a fence too many, or the code fence that a chat answer was copied with. */
const LEAD_IN = /(?:(?:(?:[#>]|\/\/|```).*|---)\n\s*){1,5}?(?=---[ \t]*\n+(?:[\w-]+:.*\n){0,9}(?:name|description):)/y;

/** Finds the front matter and the body. Line ends become `\n`, and a byte order mark is dropped. */
export function splitDocument(file: string, report: Report): DocumentParts {
  if (file.length > MAX_FILE_LENGTH) {
    const message = `The file has more than ${MAX_FILE_LENGTH} characters.`;
    report.error('file-too-large', FILE_START, message, 'Move detail into files beside it.');
    return { firstLine: 1, body: '' };
  }
  const text = normalizeText(file);
  const opening = text.startsWith('---\nname:') ? 0 : skipPreamble(text);
  const start = matchEnd(OPENING, text, opening) ?? matchEnd(UNOPENED, text, opening);
  if (start === undefined) {
    checkEncoding(text.slice(0, 200), 1, report);
    return { firstLine: 1, body: text };
  }

  const line = lineAt(text, opening);
  const fence = { line, column: 1 };
  if (opening > 0 || text[start - 1] !== '\n') {
    const hint = 'Make "---" the first line of the file.';
    report.violation('frontmatter-not-first', fence, 'The file does not start with a line of "---".', hint);
  }
  const closing =
    search(CLOSING, text, Math.max(text.indexOf('\n---', start - 1), start - 1)) ??
    search(LOOSE_CLOSING, text, start - 1);
  if (!closing) {
    const hint = 'Add a line of "---" after the last key.';
    if (checkEncoding(text, 1, report))
      report.error('frontmatter-unclosed', fence, 'The front matter is never closed.', hint);
    return { firstLine: line, body: text };
  }
  const body = text.slice(closing.index + closing[0].length);
  if (closing.index - start > MAX_FRONTMATTER_LENGTH) {
    const message = `The front matter has more than ${MAX_FRONTMATTER_LENGTH} characters.`;
    report.error('frontmatter-too-large', fence, message, 'Move detail into the body.');
    return { firstLine: line, body };
  }
  const source = text.slice(start, closing.index);
  const firstLine = text[start - 1] === '\n' ? line + 1 : line;
  if (!checkEncoding(source, firstLine, report)) return { firstLine, body };
  return {
    lines: source.split('\n'),
    firstLine,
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

/** Returns whether the text can be read. */
function checkEncoding(text: string, firstLine: number, report: Report): boolean {
  const index = Math.max(text.indexOf('\0'), text.indexOf('\x1b'), text.indexOf('\ufffd'));
  if (index === -1) return true;
  const at = { line: firstLine + lineAt(text, index) - 1 };
  const fault = encodingFault(text);
  if (fault) report.error('encoding-invalid', at, fault.message, fault.hint);
  else if (text.includes('\ufffd')) {
    report.warning(
      'encoding-invalid',
      at,
      'The line holds characters that were lost in decoding.',
      'Save the file as UTF-8.',
    );
  }
  return !fault;
}

function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = text.indexOf('\n'); at !== -1 && at < offset; at = text.indexOf('\n', at + 1)) line++;
  return line;
}

function skipPreamble(text: string): number {
  let offset = 0;
  for (;;) {
    const end = matchEnd(BLANK_OR_COMMENT, text, offset);
    if (end === undefined) return matchEnd(LEAD_IN, text, offset) ?? offset;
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
