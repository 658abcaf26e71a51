import { errorMessage, isOptionsObject as isObject } from '@skillbelt/policy/internal/errors';
import type { Diagnostic } from '@skillbelt/skill-format';
import { parseFlag, quote } from '@skillbelt/skill-format/internal';
import type { TriggerRequest } from './trigger-report.ts';

const MAX_REQUESTS = 10_000;
const HINT = 'A trigger file looks like [{ "query": "Merge these PDFs", "should_trigger": true }].';
const JSON_STRING = /"(?:[^"\\]|\\.)*"/g;

/** The requests of trigger files, and the errors in them. */
export interface TriggerSet {
  requests: TriggerRequest[];
  diagnostics: Diagnostic[];
}

/** The error for a trigger file that cannot be used as it is. */
export function invalidTriggers(path: string, message: string, line?: number): Diagnostic {
  return { severity: 'error', code: 'triggers-invalid', message, path, line, hint: HINT };
}

/** Reads the text of a trigger file. An entry that cannot be read is an error, so that no request is skipped unseen. */
export function parseTriggerFile(text: string, file: string): TriggerSet {
  const set: TriggerSet = { requests: [], diagnostics: [] };
  const refuse = (message: string, line?: number): TriggerSet => {
    set.diagnostics.push(invalidTriggers(file, message, line));
    return set;
  };
  const entries: unknown[] = [];
  const isJsonLines = /\.jsonl$/i.test(file);
  for (const [index, json] of (isJsonLines ? text.split('\n') : [text]).entries()) {
    if (json.trim() === '') continue;
    try {
      entries.push(entriesOf(JSON.parse(json)));
    } catch (error) {
      const cause = errorMessage(error).replace(/\s+/g, ' ');
      return refuse(`The file is not valid JSON: ${cause}`, index + Number(/\(line (\d+)/.exec(cause)?.[1] ?? 1));
    }
  }
  const all = entries.flat();
  if (all.length === 0) return refuse('The file holds no labelled request.');
  if (all.length > MAX_REQUESTS) return refuse(`The file holds ${all.length} requests; the limit is ${MAX_REQUESTS}.`);

  const linesByString = stringLines(text);
  for (const [index, entry] of all.entries()) {
    const { query, label } = fieldsOf(entry);
    if (typeof query !== 'string' || query.trim() === '') {
      refuse(`Entry ${index + 1} needs a "query" with the text of a request.`);
      continue;
    }
    const line = linesByString.get(query)?.shift() ?? 1;
    const shouldTrigger = parseFlag(label);
    if (shouldTrigger !== undefined) set.requests.push({ query, shouldTrigger, file, line });
    else {
      const found = label === undefined ? 'missing' : quote(JSON.stringify(label));
      refuse(`"should_trigger" of entry ${index + 1} is ${found}, but must be true or false.`, line);
    }
  }
  return set;
}

/** The entries of a bare list, of a list inside an object, or of the lists `should_trigger` and `should_not_trigger`. */
function entriesOf(json: unknown): unknown[] {
  if (Array.isArray(json)) return json.filter((entry) => !isTask(entry));
  if (!isObject(json)) return [];
  if (fieldsOf(json).query !== undefined) return [json];
  return Object.entries(json).flatMap(([key, list]) => {
    if (!Array.isArray(list)) return [];
    const label = { shouldtrigger: true, shouldnottrigger: false }[plainKey(key)];
    if (typeof label === 'boolean')
      return list.map((entry) => ({ query: fieldsOf(entry).query, should_trigger: label }));
    return list.some((entry) => isObject(entry) && fieldsOf(entry).query !== undefined) ? entriesOf(list) : [];
  });
}

/** An entry of `evals.json` that describes a task's result, and says nothing about triggering. */
function isTask(entry: unknown): boolean {
  return isObject(entry) && 'expected_output' in entry && fieldsOf(entry).label === undefined;
}

function fieldsOf(entry: unknown): { query?: unknown; label?: unknown } {
  if (!isObject(entry)) return { query: entry };
  const fields = new Map(Object.entries(entry).map(([key, value]) => [plainKey(key), value]));
  return { query: fields.get('query') ?? fields.get('prompt'), label: fields.get('shouldtrigger') };
}

function plainKey(key: string): string {
  return key.toLowerCase().replace(/[-_]/g, '');
}

/** For each string in valid JSON, the lines on which it appears. */
function stringLines(json: string): Map<string, number[]> {
  const lines = new Map<string, number[]>();
  for (const [index, line] of json.split('\n').entries()) {
    for (const literal of line.match(JSON_STRING) ?? []) lines.getOrInsert(JSON.parse(literal), []).push(index + 1);
  }
  return lines;
}
