import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { EVALS_FOLDER, holdsTriggerLabels, isJsonFileName } from '@skillbelt/discovery/internal';
import { SkillbeltError } from '@skillbelt/policy';
import { errorMessage } from '@skillbelt/policy/internal/errors';
import { resolveInside } from '@skillbelt/policy/internal/paths';
import { readTypedFile } from '../config/read-typed-file.ts';
import { invalidTriggers, parseTriggerFile, type TriggerSet } from './parse-trigger-file.ts';

const TRIGGER_FILE_NAME = /trigger|eval.?queries/i;

/** The requests of the trigger files in a skill's folder and in its `evals/`. A repeated request counts once. */
export function readSkillTriggers(directory: string): TriggerSet {
  const evals = join(directory, EVALS_FOLDER);
  const sets = (existsSync(`${evals}/`) ? [directory, evals] : [directory])
    .flatMap((folder) =>
      readdirSync(folder)
        .filter(isJsonFileName)
        .sort()
        .map((name) => join(folder, name)),
    )
    .flatMap((file) => readIfTriggerFile(file, directory) ?? []);
  const same = Map.groupBy(
    sets.flatMap(({ requests }) => requests),
    ({ query, shouldTrigger }) => `${shouldTrigger} ${query}`,
  );
  return {
    requests: [...same.values()].flatMap((copies) => copies.slice(0, 1)),
    diagnostics: sets.flatMap(({ diagnostics }) => diagnostics),
  };
}

/** The requests of a file that the user named as a trigger file. */
export function readTriggerFile(file: string): TriggerSet {
  try {
    return parseTriggerFile(readTypedFile(file), file);
  } catch (error) {
    return unreadable(file, error);
  }
}

/** Other JSON files are passed over. One that is named like a trigger file and is broken must not be. */
function readIfTriggerFile(file: string, directory: string): TriggerSet | undefined {
  const isNamedSo = TRIGGER_FILE_NAME.test(basename(file));
  try {
    if (!resolveInside(directory, file)) {
      throw new SkillbeltError('resource-outside', "It links outside the skill's folder. Replace it with a copy.");
    }
    const text = readTypedFile(file);
    // Beside the skill, `triggers.json` may also be data for one of its scripts.
    const isMeant = isNamedSo && (dirname(file) !== directory || /query|should/i.test(text));
    return isMeant || holdsTriggerLabels(text) ? parseTriggerFile(text, file) : undefined;
  } catch (error) {
    return isNamedSo || dirname(file) !== directory ? unreadable(file, error) : undefined;
  }
}

function unreadable(file: string, error: unknown): TriggerSet {
  return { requests: [], diagnostics: [invalidTriggers(file, `The file cannot be read: ${errorMessage(error)}`)] };
}
