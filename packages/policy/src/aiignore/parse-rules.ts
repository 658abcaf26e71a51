import type { Diagnostic } from '@skillbelt/skill-format';
import { likelyMeaning } from './likely-meaning.ts';

/** One pattern, in the syntax of `.gitignore`. */
export interface AiIgnoreRule {
  pattern: string;
  /** Counted from 1. */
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
    const meant = likelyMeaning(pattern);
    if (meant === undefined) continue;
    rules.push({ pattern: meant, line });
    diagnostics.push({
      severity: 'warning',
      code: 'aiignore-pattern-repaired',
      message: `Git would take ${JSON.stringify(pattern)} letter for letter. It is also read as ${JSON.stringify(meant)}.`,
      line,
      hint: 'Write the pattern alone on its line, with / between folders.',
    });
  }
  return { rules, diagnostics };
}
