const QUOTES: Record<string, string> = { '"': '"', "'": "'", '“': '”' };

/** A value as a person reads it, whatever YAML makes of it: lines joined, and without the quotes around it. */
export function writtenText(source: string): string {
  const [head = '', ...rest] = source.split('\n');
  const isBlock = /^[|>][-+]?$/.test(head.trim());
  const lines = [isBlock ? '' : head, ...rest.filter((line) => !/^#(?:\s|$)/.test(line))].map((line) => line.trim());
  if (isBlock && head.includes('|')) return lines.join('\n').trim();
  const text = lines.join('\n').trim();
  return unquote(text.replace(/\n(\n*)/g, (_, blankLines: string) => blankLines || ' '));
}

function unquote(text: string): string {
  const opening = text[0] ?? '';
  const closing = QUOTES[opening];
  if (!closing) return text;
  const inner = text.indexOf(closing, 1);
  if (inner === -1) return text.slice(1);
  // In `"Minutes" or "recap"` the first quote closes after a word, so the outer two are no pair.
  const closesEarly = inner < text.length - 1 && /^[^\s\\(:][\s,]/.test(`${text[inner - 1]}${text[inner + 1]}`);
  if (!text.endsWith(closing) || (closesEarly && opening === '"')) return text;
  return text.slice(1, -1).replaceAll(opening === "'" ? "''" : '\\"', closing);
}
