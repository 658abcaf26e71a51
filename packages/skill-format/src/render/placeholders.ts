import { knownKey } from '../frontmatter/known-keys.ts';
import { splitLiteral } from './split-literal.ts';

/** What the placeholders of a skill's body stand for. */
export interface PlaceholderValues {
  /** The skill's folder, for `{baseDir}` and `${CLAUDE_SKILL_DIR}`. */
  directory?: string;
  /** The folder of its plugin, for `${CLAUDE_PLUGIN_ROOT}`. */
  pluginRoot?: string;
  /** Where its plugin keeps its state, for `${CLAUDE_PLUGIN_DATA}`. */
  pluginData?: string;
  /** The workspace, for `${CLAUDE_PROJECT_DIR}`. */
  workspace?: string;
  /** An id of the conversation, for `${CLAUDE_SESSION_ID}`. */
  sessionId?: string;
  /** What the skill was called with, for `$ARGUMENTS`. */
  args?: string;
  /** `arguments` or `argument-hint` here declares arguments, without which `$1` is left as it is. */
  frontmatter?: Record<string, unknown>;
}

const PLACEHOLDER = /\{baseDir\}|(\\?)\$(?:\{([A-Za-z_]\w*)\}|(ARGUMENTS\[\d+\]|\d(?!\w|[.,]\d)|[A-Za-z_]\w*))/g;

/** Claude Code's variables that have a value, by name. A skill's commands find the same ones in their environment. */
export function skillVariables(values: PlaceholderValues): Record<string, string> {
  const variables = {
    CLAUDE_SKILL_DIR: values.directory,
    CLAUDE_PLUGIN_ROOT: values.pluginRoot,
    CLAUDE_PLUGIN_DATA: values.pluginData,
    CLAUDE_PROJECT_DIR: values.workspace,
    CLAUDE_SESSION_ID: values.sessionId,
  };
  return Object.fromEntries(Object.entries(variables).flatMap(([name, value]) => (value ? [[name, value]] : [])));
}

/**
 * Fills in the body in one pass, so that no value is read as a placeholder. `unplaced` holds the arguments if the body
 * has no placeholder for them.
 */
export function fillPlaceholders(body: string, values: PlaceholderValues): { text: string; unplaced: string } {
  const { args = '', frontmatter = {} } = values;
  const variables = new Map(Object.entries(skillVariables(values)));
  const names = declaredNames(frontmatter);
  const takesPositions = names.length > 0 || Object.keys(frontmatter).some((key) => knownKey(key) === 'argument-hint');
  const parts = takesPositions && /\$\d/.test(body) ? splitLiteral(body) : [{ text: body, isLiteral: true }];
  // Skills count from `$0`, and those that began as slash commands from `$1`.
  const countsFromZero =
    names.length > 0 || parts.some(({ text, isLiteral }) => !isLiteral && /(?<!\\)\$0(?!\w|[.,]\d)/.test(text));
  const given = argumentValues(args, names, countsFromZero ? 0 : 1);
  let placed = false;

  const fill = ({ text, isLiteral }: (typeof parts)[number]): string =>
    text.replace(PLACEHOLDER, (placeholder, backslash?: string, braced?: string, bare?: string) => {
      const name = braced ?? bare;
      if (name === undefined) return values.directory ?? placeholder;
      const isPosition = /^\d/.test(name);
      if (isPosition && isLiteral) return placeholder;
      const value = given.get(name) ?? variables.get(name) ?? (name.startsWith('ARGUMENTS[') ? '' : undefined);
      if (backslash) return value !== undefined || isPosition ? placeholder.slice(1) : placeholder;
      placed ||= given.has(name);
      return value ?? placeholder;
    });
  const text = parts.map(fill).join('');
  return { text, unplaced: placed ? '' : args.trim() };
}

function declaredNames({ arguments: declared }: Record<string, unknown>): unknown[] {
  return typeof declared === 'string' ? declared.trim().split(/[\s,]+/) : Array.isArray(declared) ? declared : [];
}

function argumentValues(args: string, names: unknown[], firstPosition: number): Map<string, string> {
  const words = [...args.matchAll(/"([^"]*)"|'([^']*)'|\S+/g)].map((match) => match[1] ?? match[2] ?? match[0]);
  const values = new Map([['ARGUMENTS', args]]);
  for (const [index, word] of words.entries()) {
    values.set(`ARGUMENTS[${index}]`, word).set(String(index + firstPosition), word);
  }
  for (const [index, name] of names.entries()) if (typeof name === 'string') values.set(name, words[index] ?? '');
  return values;
}
