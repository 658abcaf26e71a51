import { isAbsolute, relative } from 'node:path';
import { readTextFile } from '@skillbelt/discovery/internal';
import type { Diagnostic } from '@skillbelt/skill-format';
import { counted, print } from './terminal.ts';

const COLOURS = { error: 'red', warning: 'yellow', info: 'cyan' } as const;
const FRAME_WIDTH = 100;

/** `path` as short as it can be typed from here. */
export function shortPath(path: string): string {
  const near = isAbsolute(path) ? relative(process.cwd(), path) : path;
  return near.startsWith('..') ? path : near || '.';
}

/** `file:line:column`, as far as the finding knows it. */
export function place({ path, line, column }: Pick<Diagnostic, 'path' | 'line' | 'column'>): string {
  return [path && shortPath(path), line, column].filter(Boolean).join(':');
}

/** The finding's line with a caret under its column; of a long line, the part around the column. */
function codeFrame({ path, line, column = 1 }: Diagnostic): string | undefined {
  const text = path && line ? readTextFile(path).split(/\r\n?|\n/, line)[line - 1] : undefined;
  if (text === undefined) return undefined;
  const start = Math.max(0, column - 1 - FRAME_WIDTH / 2);
  const excerpt = text.slice(start, start + FRAME_WIDTH).replaceAll('\t', ' ');
  return `  ${line} | ${excerpt}\n  ${' '.repeat(String(line).length)} | ${' '.repeat(column - 1 - start)}^`;
}

/** Prints each finding with its place, code, source line and hint. */
export function printDiagnostics(diagnostics: readonly Diagnostic[]): void {
  for (const diagnostic of diagnostics) {
    const { severity, code, message, hint } = diagnostic;
    print(`${place(diagnostic)} ${severity} ${code}: ${message}`.trimStart(), COLOURS[severity]);
    const frame = codeFrame(diagnostic);
    if (frame) print(frame, 'dim');
    if (hint) print(`  hint: ${hint}`);
  }
}

/** `2 errors, 1 warning`. */
export function tally(diagnostics: readonly Diagnostic[]): string {
  return (['error', 'warning'] as const)
    .map((level) => counted(diagnostics.filter(({ severity }) => severity === level).length, level))
    .join(', ');
}
