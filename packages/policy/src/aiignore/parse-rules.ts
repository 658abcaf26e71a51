import type { Diagnostic } from '@skillbelt/skill-format';
import { intendedPattern } from './intended-pattern.ts';

/** One pattern, in the syntax of `.gitignore`. */
export interface AiIgnoreRule {
  /** The line's text, including a leading `!`. */
  pattern: string;
  /** The number of its line in the file, counted from 1. */
  line: number;
}

/** The rules of a text in the syntax of `.gitignore`, and a warning for each line that was repaired. */
export function parseRules(text: string): { rules: AiIgnoreRule[]; diagnostics: Diagnostic[] } {
  const rules: AiIgnoreRule[] = [];
  const diagnostics: Diagnostic[] = [];
  const lines = text.replace(/^\uFEFF/, '').split(/\r\n|\r|\n/);
  for (const [index, pattern] of lines.entries()) {
    if (!pattern.trim() || pattern.startsWith('#')) continue;
    const line = index + 1;
    rules.push({ pattern, line });
    const intended = intendedPattern(pattern);
    if (intended === undefined) continue;
    rules.push({ pattern: intended, line });
    diagnostics.push({
      severity: 'warning',
      code: 'aiignore-pattern-repaired',
      message: `The line ${JSON.stringify(pattern)} probably matches nothing as it is written, so it is also applied as ${JSON.stringify(intended)}.`,
      line,
      hint: 'Write the pattern alone on its line, with / between folders.',
    });
  }
  return { rules, diagnostics };
}
