import { knownKey } from '../frontmatter/known-keys.ts';

/** What the placeholders of a skill's body stand for. */
export interface PlaceholderValues {
  /** The skill's folder, for `{baseDir}` and `${CLAUDE_SKILL_DIR}`. */
  directory?: string;
  /** The folder of its plugin, for `${CLAUDE_PLUGIN_ROOT}`. */
  pluginRoot?: string;
  /** What the skill was called with, for `$ARGUMENTS`. */
  args?: string;
  /** `arguments` or `argument-hint` here declares arguments, without which `$1` is left as it is. */
  frontmatter?: Record<string, unknown>;
}

const PLACEHOLDER = /\{baseDir\}|\$\{\w+\}|\$ARGUMENTS\[\d+\]|\$\d(?!\w|[.,]\d)|\$[A-Za-z_]\w*/g;

/** Fills in the body in one pass, so that no value is read as a placeholder. `unplaced` are arguments with no place. */
export function fillPlaceholders(body: string, values: PlaceholderValues): { text: string; unplaced: string } {
  const { directory, pluginRoot, args = '' } = values;
  const paths = new Map([
    ['{baseDir}', directory],
    ['${CLAUDE_SKILL_DIR}', directory],
    ['${CLAUDE_PLUGIN_ROOT}', pluginRoot],
  ]);
  const given = argumentValues(body, values);
  let placed = false;
  const text = body.replace(PLACEHOLDER, (placeholder) => {
    const name = placeholder.replace(/^\$(?:\{(ARGUMENTS)\})?/, '$1');
    const argument = given.get(name) ?? (name.startsWith('ARGUMENTS[') ? '' : undefined);
    placed ||= given.has(name);
    return argument ?? paths.get(placeholder) ?? placeholder;
  });
  return { text, unplaced: placed ? '' : args.trim() };
}

function argumentValues(body: string, { args = '', frontmatter = {} }: PlaceholderValues): Map<string, string> {
  const words = [...args.matchAll(/"([^"]*)"|'([^']*)'|\S+/g)].map((match) => match[1] ?? match[2] ?? match[0]);
  const values = new Map([['ARGUMENTS', args], ...words.map((word, index) => [`ARGUMENTS[${index}]`, word] as const)]);

  const declared = frontmatter.arguments;
  const names: unknown[] =
    typeof declared === 'string' ? declared.trim().split(/[\s,]+/) : Array.isArray(declared) ? declared : [];
  for (const [index, name] of names.entries()) if (typeof name === 'string') values.set(name, words[index] ?? '');

  if (names.length > 0 || Object.keys(frontmatter).some((key) => knownKey(key) === 'argument-hint')) {
    // Skills count from `$0`, and those that began as slash commands from `$1`.
    const first = names.length > 0 || /\$0(?!\w|[.,]\d)/.test(body) ? 0 : 1;
    for (const [index, word] of words.entries()) values.set(String(index + first), word);
  }
  return values;
}
