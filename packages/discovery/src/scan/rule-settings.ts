/** What the front matter of a rule says of when it applies, in the words of Cursor, Claude Code or Copilot. */
interface RuleSettings {
  /** Undefined when they cannot be read. */
  globs: string[] | undefined;
  alwaysApply: unknown;
  trigger: unknown;
}

/** Reads the settings, whatever the letter case and separators of their keys. */
export function ruleSettings(frontmatter: Record<string, unknown>): RuleSettings {
  const fields = new Map(
    Object.entries(frontmatter).map(([key, value]) => [key.toLowerCase().replace(/[-_]/g, ''), value]),
  );
  const lists = ['globs', 'glob', 'paths', 'applyto'].flatMap((key) => fields.get(key) ?? []);
  const globs = lists.every((list) => typeof list === 'string') ? lists.flatMap(splitGlobs) : undefined;
  return { globs, alwaysApply: fields.get('alwaysapply'), trigger: fields.get('trigger') };
}

/** Globs come with commas and, since a bare `*.ts` is not YAML, often as the text of a list. */
function splitGlobs(list: string): string[] {
  return (list.replace(/^\[(?![^[\]]*\].)(.*)\]$/s, '$1').match(/(?:\{[^{}]*\}|[^,\n])+/g) ?? [])
    .flatMap((text) => (text.startsWith('- ') ? text.split(/(?:^| )- /) : text))
    .map((text) => text.trim().replace(/^(["'])(.*)\1$/, '$2'))
    .filter(Boolean);
}
