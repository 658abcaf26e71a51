import { MAX_FRONTMATTER_LENGTH } from '../limits.ts';
import { quote, Report } from '../report.ts';
import { type Field, isRecord } from './field.ts';
import { isRestriction, knownKey } from './known-keys.ts';
import { readFields } from './read-fields.ts';

const MOVE_IT = 'Write it between the fences, at the start of its own line.';
/**
 * Matches an indented line that looks like a restriction. The key must be long, since "Tools: …" is common in a
 * description. The value must start like a switch or a list of tools, which a sentence about that key does not.
 */
const SETTING = /^\s+([\w-]{10,})(?::\s*$|[: ]\s*(?:[A-Z["'*]|mcp__|(?:true|false|yes|no|on|off)\s*$))/;
const QUOTED = /^[^:]*:\s*["']/;
const FENCES_BEFORE_KEY = /^[ \t\n]*(?:-{3,}[ \t]*\n\s*){0,2}(?=[\w-]{1,100}:)/;

/** Whether a body may start with more front matter, going by its first 128 characters after any white space. */
export function mayStartWithKeys(start: string): boolean {
  return start.startsWith('---') || FENCES_BEFORE_KEY.test(start);
}

/**
 * Adds to `fields` the restrictions that stand in a map such as `metadata`, or just after the closing fence.
 * One that has become a line of another key's text is an error.
 */
export function adoptRestrictions(
  fields: Field[],
  lines: string[],
  firstLine: number,
  body: string,
  report: Report,
): void {
  for (let index = 0, count = fields.length; index < count; index++) {
    const field = fields[index] as Field;
    const start = (field.line ?? firstLine) - firstLine;
    const end = index + 1 < count ? (fields[index + 1]?.line ?? firstLine) - firstLine : lines.length;
    if (typeof field.value === 'object') adoptNested(field.value, field, true, fields, report);
    else if (end > start + 1) checkText(lines.slice(start, end), field, fields, report);
  }
  if (FENCES_BEFORE_KEY.test(body)) adoptFromBody(body, firstLine + lines.length, fields, report);
}

/**
 * A restriction counts if it is directly in a top-level map, or in one of `metadata`'s maps. A deeper one may be about
 * something else.
 */
function adoptNested(value: unknown, top: Field, applies: boolean, fields: Field[], report: Report): void {
  if (Array.isArray(value)) {
    for (const item of value) if (typeof item === 'object') adoptNested(item, top, top.key === '<<', fields, report);
  } else if (isRecord(value)) {
    for (const key of Object.keys(value)) {
      const inner = value[key];
      if (isRestriction(knownKey(key), report.kind)) {
        const field = { key, value: inner, line: top.line, column: top.column };
        adopt(field, `under ${quote(top.key)}`, applies, fields, report);
      } else if (typeof inner === 'object') {
        adoptNested(inner, top, value === top.value && top.key === 'metadata', fields, report);
      }
    }
  }
}

/** `line` is the number of the closing fence's line. The body starts at the end of that line. */
function adoptFromBody(body: string, line: number, fields: Field[], report: Report): void {
  const lead = FENCES_BEFORE_KEY.exec(body)?.[0] ?? '';
  const [block = ''] = body.slice(lead.length, MAX_FRONTMATTER_LENGTH).split(/\n(?:---|\n(?![\w-]+:| ))/, 1);
  const aside = new Report({}, report.kind);
  for (const field of readFields(block.split('\n'), line + lead.split('\n').length - 1, aside)) {
    if (isRestriction(knownKey(field.key), report.kind)) adopt(field, 'after the front matter', true, fields, report);
  }
  const unreadable = aside.diagnostics.find(({ code }) => code === 'restriction-unreadable');
  if (unreadable) report.error(unreadable.code, unreadable, unreadable.message, MOVE_IT);
}

function adopt(field: Field, place: string, applies: boolean, fields: Field[], report: Report): void {
  const given = sameKey(field.key, fields);
  if (given && JSON.stringify(given.value) === JSON.stringify(field.value)) return;
  const isAdopted = applies && !given;
  if (isAdopted) fields.push(field);
  const effect = isAdopted ? 'It holds, but other readers ignore it' : 'It has no effect there';
  report.warning('restriction-misplaced', field, `${quote(field.key)} stands ${place}. ${effect}.`, MOVE_IT);
}

function checkText(lines: string[], field: Field, fields: Field[], report: Report): void {
  for (let index = 1; index < lines.length; index++) {
    const key = SETTING.exec(lines[index] as string)?.[1];
    if (!key || !isRestriction(knownKey(key), report.kind)) continue;
    if (sameKey(key, fields) || QUOTED.test(lines[0] as string)) continue;
    const message = `${quote(key)} is indented, so it would be part of the text of ${quote(field.key)}.`;
    const hint = `${MOVE_IT} If it is text, put the whole value in quotes.`;
    report.error('restriction-unreadable', { line: (field.line ?? 1) + index }, message, hint);
  }
}

function sameKey(written: string, fields: Field[]): Field | undefined {
  const key = knownKey(written);
  return fields.find((field) => knownKey(field.key) === key);
}
