import type { Diagnostic } from '../diagnostic.ts';
import { adoptRestrictions } from '../frontmatter/misplaced-restrictions.ts';
import { readFields } from '../frontmatter/read-fields.ts';
import { splitDocument, trimBody } from '../frontmatter/split-document.ts';
import { FILE_START, Report } from '../report.ts';
import { FieldSet } from './field-set.ts';

/** A Markdown file's two parts. */
export interface ParsedFrontmatter {
  /** Every key, as it is written. Empty when the file has no front matter. */
  frontmatter: Record<string, unknown>;
  /** The text after the front matter. */
  body: string;
  /** The problems in the front matter. */
  diagnostics: Diagnostic[];
}

/** Splits any Markdown file into its YAML front matter, which it need not have, and its body. Never throws. */
export function parseFrontmatter(text: string, options: { path?: string; strict?: boolean } = {}): ParsedFrontmatter {
  const report = new Report(options);
  const { lines = [], firstLine, body } = splitDocument(text, report);
  const { frontmatter } = new FieldSet(readFields(lines, firstLine, report), report, FILE_START);
  return { frontmatter, body: trimBody(body), diagnostics: report.diagnostics };
}

/** The parts of a file that must have front matter, or undefined after an error. */
export function readDocument(text: string, report: Report): { fields: FieldSet; body: string } | undefined {
  const { lines, firstLine, body } = splitDocument(text, report);
  if (!lines) {
    if (!report.failed) reportMissing(body, report);
    return undefined;
  }
  const fields = readFields(lines, firstLine, report);
  if (!report.failed || report.strict) adoptRestrictions(fields, lines, firstLine, body, report);
  // A refused entry leaves a gap, which would only bring further, misleading errors.
  if (report.failed && !report.strict) return undefined;
  return { fields: new FieldSet(fields, report, { line: Math.max(firstLine - 1, 1), column: 1 }), body };
}

function reportMissing(text: string, report: Report): void {
  const message = text.trim() === '' ? 'The file is empty.' : 'The file does not start with YAML front matter.';
  const hint = text.startsWith('version https://git-lfs')
    ? 'It is a Git LFS pointer. Fetch its content with "git lfs pull".'
    : 'Start it with four lines: "---", "name: …", "description: …" and "---".';
  report.error('frontmatter-missing', FILE_START, message, hint);
}
