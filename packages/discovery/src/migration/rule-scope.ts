/** Where each vendor's rule names its files, and whether a rule that names none always applies. */
const DIALECTS: Record<string, { key: string; alwaysByDefault: boolean }> = {
  claude: { key: 'paths', alwaysByDefault: true },
  cursor: { key: 'globs', alwaysByDefault: false },
  github: { key: 'applyTo', alwaysByDefault: false },
};

/** When a rule applies, as a sentence for the model. Undefined if always. */
export function ruleScope(vendor: string, frontmatter: Record<string, unknown>): string | undefined {
  const { key = 'globs', alwaysByDefault = true } = DIALECTS[vendor] ?? {};
  const patterns = patternsIn(frontmatter[key]);
  const { alwaysApply, description } = frontmatter;
  if (/^true$/i.test(String(alwaysApply)) || patterns.some((pattern) => /^\*\*(\/\*)?$/.test(pattern)))
    return undefined;
  if (patterns.length > 0) {
    return `Apply this section only when working on files that match ${patterns.map((text) => `\`${text}\``).join(' or ')}.`;
  }
  if (alwaysByDefault) return undefined;
  const topic = typeof description === 'string' ? description.replace(/\s+/g, ' ').trim() : '';
  return topic
    ? `Apply this section only when the task fits this description: ${topic}`
    : 'Apply this section only when the user asks for it.';
}

/** Patterns come as a list or with commas and, since a bare `*.ts` is not YAML, often as the text of a list. */
function patternsIn(value: unknown): string[] {
  return [value]
    .flat()
    .filter((item) => typeof item === 'string')
    .flatMap((text) => text.replace(/^\[(?![^[\]]*\].)(.*)\]$/s, '$1').match(/(?:\{[^{}]*\}|[^,\n])+/g) ?? [])
    .flatMap((text) => (text.startsWith('- ') ? text.split(/(?:^| )- /) : text))
    .map((text) => text.trim().replace(/^(["'])(.*)\1$/, '$2'))
    .filter(Boolean);
}
