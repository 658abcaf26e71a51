/** The folder of a skill that holds its tests. */
export const EVALS_FOLDER = 'evals';

/** The key that labels a request, in the spellings that public trigger files use. */
const LABEL_KEY = /"should[_-]?(?:not[_-]?)?trigger"\s*:/i;

/** Whether a file has the extension of a trigger file. */
export function isJsonFileName(name: string): boolean {
  return /^[^.].*\.jsonl?$/i.test(name);
}

/** Whether the text of a JSON file labels requests. Trigger files have no fixed name, so their content tells. */
export function holdsTriggerLabels(text: string): boolean {
  return LABEL_KEY.test(text);
}
