import { isAbsolute, relative } from 'node:path';
import { readTextFile } from '@skillbelt/discovery/internal';
import type { Diagnostic } from '@skillbelt/skill-format';
import { counted, type Part, write } from './terminal.ts';

const COLOURS = { error: 'red', warning: 'yellow', info: 'cyan' } as const;
const FRAME_WIDTH = 100;
/** Past this many findings nobody reads each one, so only an error keeps its frame and hint. */
const MAX_DETAILED = 500;

/** The shortest form of `path` that works from the current directory. */
export function shortPath(path: string): string {
  const near = isAbsolute(path) ? relative(process.cwd(), path) : path;
  return near.startsWith('..') ? path : near || '.';
}

/** `file:line:column`, as far as the finding knows it. */
export function place({ path, line, column }: Pick<Diagnostic, 'path' | 'line' | 'column'>): string {
  return [path && shortPath(path), line, column].filter(Boolean).join(':');
}

/** The lines of a finding's file. There may be none, since the finding may be that the file cannot be read. */
function linesOf(path: string): string[] {
  try {
    return readTextFile(path).split(/\r\n?|\n/);
  } catch {
    return [];
  }
}

/** A line with a caret under `column`; of a long line, the part around it. */
function codeFrame(text: string, line: number, column = 1): string {
  const start = Math.max(0, column - 1 - FRAME_WIDTH / 2);
  const excerpt = text.slice(start, start + FRAME_WIDTH).replaceAll('\t', ' ');
  return `  ${line} | ${excerpt}\n  ${' '.repeat(String(line).length)} | ${' '.repeat(column - 1 - start)}^\n`;
}

/** Prints each finding with its place, code, source line and hint. */
export function printDiagnostics(diagnostics: readonly Diagnostic[]): void {
  const parts: Part[] = [];
  // A file's findings come together, and there may be tens of thousands.
  let file: { path?: string; short?: string; lines?: string[] } = {};
  for (const { severity, code, message, hint, path, line, column } of diagnostics) {
    if (path !== file.path) file = { path, short: path && shortPath(path) };
    parts.push([
      `${place({ path: file.short, line, column })} ${severity} ${code}: ${message}\n`.trimStart(),
      COLOURS[severity],
    ]);
    if (severity !== 'error' && diagnostics.length > MAX_DETAILED) continue;
    if (path && line) {
      file.lines ??= linesOf(path);
      if (line <= file.lines.length) parts.push([codeFrame(file.lines[line - 1] ?? '', line, column), 'dim']);
    }
    if (hint) parts.push([`  hint: ${hint}\n`]);
  }
  write(process.stdout, parts);
}

/** `2 errors, 1 warning`. */
export function tally(diagnostics: readonly Diagnostic[]): string {
  return (['error', 'warning'] as const)
    .map((level) => counted(diagnostics.filter(({ severity }) => severity === level).length, level))
    .join(', ');
}
