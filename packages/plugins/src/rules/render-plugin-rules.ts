import { escapeMarkup } from '@skillbelt/skill-format';
import type { AgentPlugin, PluginRule } from '../agent-plugin.ts';

/** Rules hold code, which escaping would spoil, so only the tags that could end or forge the wrapper change. */
const WRAPPER_TAG = /<(?=\s*(?:\/\s*)?plugin_rule)/gi;

/** A plugin's rules as text for a system prompt, each with its trigger in words. Empty when it has none. */
export function renderPluginRules({ name, rules }: Pick<AgentPlugin, 'name' | 'rules'>): string {
  return rules
    .map((rule) => {
      const text = [condition(rule), rule.content].filter(Boolean).join('\n\n').replace(WRAPPER_TAG, '&lt;');
      return `<plugin_rule plugin="${escapeMarkup(name)}" name="${escapeMarkup(rule.name)}">\n${text}\n</plugin_rule>`;
    })
    .join('\n\n');
}

function condition({ trigger, globs, description }: PluginRule): string {
  switch (trigger) {
    case 'always_on':
      return '';
    case 'glob':
      return `Apply this rule only to files that match: ${globs.join(', ')}`;
    case 'model_decision':
      return `Apply this rule only when it fits the task${description ? `: ${description}` : '.'}`;
    case 'manual':
      return 'Apply this rule only when the user asks for it by name.';
  }
}
