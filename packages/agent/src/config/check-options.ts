import { SkillbeltError } from '@skillbelt/policy';
import { DEFAULT_TOOL_NAME, type SkillsToolboxOptions } from './toolbox-options.ts';

/** Refuses a value that would otherwise be passed over in silence, or fail only at a provider. */
export function checkOptions(options: SkillsToolboxOptions): void {
  const {
    mode = 'prompt',
    catalogPlacement = 'tool',
    toolName = DEFAULT_TOOL_NAME,
    maxSteps = 1,
    historyBudget = 1,
  } = options;
  const rules: [keyof SkillsToolboxOptions, boolean, string][] = [
    ['mode', ['prompt', 'subagent'].includes(mode), 'prompt or subagent'],
    ['catalogPlacement', ['tool', 'system', 'none'].includes(catalogPlacement), 'tool, system or none'],
    ['toolName', /^[\w-]{1,64}$/.test(toolName), '1 to 64 letters, digits, - and _'],
    ['maxSteps', maxSteps >= 1, 'at least 1'],
    ['historyBudget', historyBudget >= 1, 'at least 1'],
  ];
  for (const [name, isValid, expected] of rules) {
    if (!isValid) throw new SkillbeltError('invalid-option', `${name} must be ${expected}, not "${options[name]}".`);
  }
}
