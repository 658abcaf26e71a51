const QUOTES = new Set<string | undefined>(['"', "'", '`']);
const SEPARATORS = /[\s,;，、]*/y;
/** A `*` that starts an item of a Markdown list must not pass for the rule that names every tool. */
const BULLET = /^[ \t]*[-*][ \t]/gm;
/** `*tools` is an alias that YAML could not resolve. */
const TOOL_NAME = /(?!\*\p{L})[\p{L}\p{N}_*@][\p{L}\p{N}_*@.:/-]*/uy;

/**
 * The rules in a tool list: a YAML list, or text separated by spaces or commas. Text in parentheses is not split, as in
 * `Bash(cut -d, *)`. Undefined when any part of the list cannot be read.
 */
export function parseToolList(value: unknown): string[] | undefined {
  if (typeof value === 'string')
    return splitRules(
      value
        .replace(BULLET, '')
        .trim()
        .replace(/^\[(.*)\]$/s, '$1'),
    );
  if (!Array.isArray(value)) return undefined;
  const lists = value.map((item) => (typeof item === 'string' ? splitRules(item) : item === null ? [] : undefined));
  return lists.every((list) => list !== undefined) ? lists.flat() : undefined;
}

/** Whether a rule would allow more than was meant, as in "all except Bash", or deny nothing, as `Bash:rm` does. */
export function isMisleading(rule: string, denies: boolean): boolean {
  return denies ? /^[A-Z][A-Za-z]*[:/.]/.test(rule) : /^(?:except|excluding|but|not?|never|without)$/i.test(rule);
}

function splitRules(text: string): string[] | undefined {
  const rules: string[] = [];
  let offset = skipSeparators(text, 0);
  while (offset < text.length) {
    const mark = QUOTES.has(text[offset]) ? text[offset] : undefined;
    const start = mark ? offset + 1 : offset;
    const end = endOfRule(text, start);
    if (end === undefined || (mark && text[end] !== mark)) return undefined;
    rules.push(text.slice(start, end).replaceAll('\u00a0', ' '));
    const after = mark ? end + 1 : end;
    offset = skipSeparators(text, after);
    if (offset === after && offset < text.length) return undefined;
  }
  // An array that has grown keeps room to spare, which adds up over a catalog.
  return rules.slice();
}

function endOfRule(text: string, start: number): number | undefined {
  TOOL_NAME.lastIndex = start;
  if (!TOOL_NAME.test(text)) return undefined;
  let offset = TOOL_NAME.lastIndex;
  // `Bash: git` and `Read: false` were meant as maps, and their first word alone would allow too much.
  if (text[offset] !== '(') return text[offset - 1] === ':' ? undefined : offset;
  for (let depth = 0; offset < text.length; offset++) {
    if (text[offset] === '(') depth++;
    else if (text[offset] === ')' && --depth === 0) return offset + 1;
  }
  return undefined;
}

function skipSeparators(text: string, from: number): number {
  SEPARATORS.lastIndex = from;
  SEPARATORS.test(text);
  return SEPARATORS.lastIndex;
}
