import { SkillbeltError } from '@skillbelt/policy';
import { parseFlag } from '@skillbelt/skill-format/internal';
import { ruleSettings } from '../../scan/rule-settings.ts';

/** When the rule in the file `source` applies, as a sentence for the model. Undefined if always. */
export function ruleScope(vendor: string, source: string, frontmatter: Record<string, unknown>): string | undefined {
  const { globs, alwaysApply } = ruleSettings(frontmatter);
  if (!globs) throw new SkillbeltError('rule-invalid', `${source}: its globs must be text or a list of texts.`);
  if (parseFlag(alwaysApply) || globs.some((glob) => /^\*\*(\/\*)?$/.test(glob))) return undefined;
  if (globs.length > 0) {
    return `Apply this section only when working on files that match ${globs.map((glob) => `\`${glob}\``).join(' or ')}.`;
  }
  // Only in Claude Code does a rule that names no files always apply.
  if (vendor === 'claude') return undefined;
  const { description } = frontmatter;
  const topic = typeof description === 'string' ? description.replace(/\s+/g, ' ').trim() : '';
  return topic
    ? `Apply this section only when the task fits this description: ${topic}`
    : 'Apply this section only when the user asks for it.';
}
