import { join } from 'node:path';
import { RULE_FILES, readRuleFile } from '@skillbelt/policy/internal/aiignore';

/** Reads the ignore files in these folders. One that cannot be read counts as `*`, which hides its whole folder. */
export function ruleFilesIn(folders: readonly string[]): Map<string, string> {
  const texts = new Map<string, string>();
  for (const path of folders.flatMap((folder) => RULE_FILES.map((name) => join(folder, name)))) {
    const text = readRuleFile(path);
    if (text !== undefined) texts.set(path, typeof text === 'string' ? text : '*');
  }
  return texts;
}

/** Returns the folder that an ignore file applies to, or `undefined` for any other file. */
export function folderRuledBy(path: string): string | undefined {
  const name = RULE_FILES.find((each) => path.endsWith(`/${each}`));
  return name && path.slice(0, -name.length - 1);
}
