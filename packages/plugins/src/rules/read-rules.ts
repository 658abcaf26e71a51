import { ruleSettings } from '@skillbelt/discovery/internal';
import { parseFlag, quote } from '@skillbelt/skill-format/internal';
import type { PluginCommand, PluginRule } from '../agent-plugin.ts';
import type { Bundle } from '../bundle/bundle.ts';
import type { PluginHead } from '../manifest/read-manifest.ts';
import { readMarkdownPart, withFoldersFilledIn } from '../parts/read-markdown-part.ts';

const TRIGGERS: PluginRule['trigger'][] = ['always_on', 'model_decision', 'glob', 'manual'];

/** A plugin's rules. One whose scope is unclear is left out, since it would otherwise apply everywhere. */
export function readRules(bundle: Bundle, head: PluginHead): PluginRule[] {
  return readMarkdownPart(bundle, head, 'rules')
    .filter(({ content }) => content !== '')
    .flatMap((file) => readRule(bundle, withFoldersFilledIn(file, bundle, head)) ?? []);
}

function readRule(bundle: Bundle, file: PluginCommand): PluginRule | undefined {
  const { globs, alwaysApply, trigger: given } = ruleSettings(file.frontmatter);
  const fault = { code: 'plugin-rule-invalid', path: file.path };
  if (!globs) {
    return bundle.error({ ...fault, message: '"globs" must be text or a list of texts.', hint: 'Quote each glob.' });
  }
  const written = given ?? impliedTrigger(alwaysApply, globs, file);
  const word = typeof written === 'string' ? written : JSON.stringify(written);
  const trigger = TRIGGERS.find((known) => known === word.toLowerCase().replace(/[- ]/g, '_'));
  if (!trigger) {
    const message = `The rule's trigger ${quote(word)} is unknown.`;
    return bundle.error({ ...fault, message, hint: `Use one of ${TRIGGERS.join(', ')}.` });
  }
  if (trigger === 'glob' && globs.length === 0) {
    return bundle.error({ ...fault, message: 'The rule names no files.', hint: 'Add a line such as globs: "*.ts".' });
  }
  return { ...file, trigger, globs };
}

/** Rules that were first written for Cursor have `alwaysApply` in place of a trigger. */
function impliedTrigger(alwaysApply: unknown, globs: string[], { description }: PluginCommand): unknown {
  const always = parseFlag(alwaysApply ?? globs.length === 0);
  if (always === undefined) return alwaysApply;
  if (always) return 'always_on';
  if (globs.length > 0) return 'glob';
  return description ? 'model_decision' : 'manual';
}
