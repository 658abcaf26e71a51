import { evaluate, parse } from '@humanwhocodes/momoa';
import { errorMessage } from '@skillbelt/policy/internal/errors';
import { encodingFault, isRecord } from '@skillbelt/skill-format/internal';
import type * as z from 'zod';
import type { Bundle } from './bundle.ts';

const MAX_DEPTH = 64;

export type JsonObject = Record<string, unknown>;

/** The object in a JSON file, or undefined after an error that is reported under `code`. */
export function readJsonObject(bundle: Bundle, path: string, code: string): JsonObject | undefined {
  const text = bundle.readText(path);
  if (text === undefined) return undefined;
  const value = parseJson(bundle, text, path, code);
  if (value === undefined) return undefined;
  if (!isRecord(value)) {
    return bundle.error({ code, path, message: 'The file must hold one JSON object, in { }.' });
  }
  if (isDeeperThan(value, MAX_DEPTH)) {
    return bundle.error({ code, path, message: `The file nests more than ${MAX_DEPTH} levels deep.` });
  }
  return value;
}

/** What a schema found, on one line: `args.0: expected string, received number`. */
export function describeIssues({ issues }: z.ZodError): string {
  return issues
    .slice(0, 3)
    .map(({ path, message }) => [path.join('.'), message.replace(/^Invalid input: /, '')].filter(Boolean).join(': '))
    .join('; ');
}

function parseJson(bundle: Bundle, text: string, path: string, code: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return parseTypedJson(bundle, text, path, code);
  }
}

/** Reads the comments and trailing commas that people type, and finds the line and column of any other fault. */
function parseTypedJson(bundle: Bundle, text: string, path: string, code: string): unknown {
  if (text.trim() === '') return bundle.error({ code, path, message: 'The file is empty.', hint: 'Write {} in it.' });
  const fault = encodingFault(text);
  if (fault) return bundle.error({ code: 'encoding-invalid', path, ...fault });
  try {
    const value = evaluate(parse(text, { mode: 'jsonc', allowTrailingCommas: true }));
    const message = 'The file has comments or trailing commas, which JSON does not allow.';
    const hint = 'Remove them: other hosts refuse the file.';
    return bundle.tolerates({ code: 'plugin-json-nonstandard', path, message, hint }) ? value : undefined;
  } catch (error) {
    const { line, column } = error as { line?: number; column?: number };
    const cause = errorMessage(error).replace(/ \(\d+:\d+\)$/, '');
    return bundle.error({ code, path, line, column, message: `The file is not valid JSON: ${cause}` });
  }
}

function isDeeperThan(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((child) => isDeeperThan(child, levels - 1));
}
