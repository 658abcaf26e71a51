import type { Diagnostic } from '../diagnostic.ts';
import { parseFlag } from '../fields/flag.ts';
import { isRecord } from '../frontmatter/field.ts';
import { readFields } from '../frontmatter/read-fields.ts';
import { normalizeText } from '../frontmatter/split-document.ts';
import { MAX_FRONTMATTER_LENGTH } from '../limits.ts';
import { Report } from '../report.ts';

const SWITCH = /^[^#\n]*allow.?implicit.?invocation/i;

/**
 * Reads the one switch of Codex's `agents/openai.yaml` that restricts a skill. Where the file mentions the switch
 * and it cannot be read, `modelInvocable` is undefined and there is an error.
 */
export function parseCodexPolicy(text: string, path: string): { modelInvocable?: boolean; diagnostics: Diagnostic[] } {
  const lines = normalizeText(text).replaceAll('\0', '').split('\n');
  const mention = lines.findIndex((line) => SWITCH.test(line));
  if (mention === -1) return { modelInvocable: true, diagnostics: [] };

  // The rest of the file describes Codex's interface, so its faults are not reported.
  const fields = text.length > MAX_FRONTMATTER_LENGTH ? [] : readFields(lines, 1, new Report({}));
  const [policy, repeat] = fields.filter(({ key }) => key === 'policy');
  const switches = Object.entries(isRecord(policy?.value) ? policy.value : {}).filter(([key]) => SWITCH.test(key));
  const modelInvocable = switches.length === 1 && !repeat ? parseFlag(switches[0]?.[1]) : undefined;
  const report = new Report({ path });
  if (modelInvocable === undefined) {
    const hint = 'Indent "allow_implicit_invocation: false" (or true) under "policy:".';
    report.error('restriction-unreadable', { line: mention + 1 }, '"allow_implicit_invocation" cannot be read.', hint);
  }
  return { modelInvocable, diagnostics: report.diagnostics };
}
