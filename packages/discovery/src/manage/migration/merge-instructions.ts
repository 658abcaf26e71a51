/** The part of `AGENTS.md` that comes from one vendor file. */
export interface InstructionSection {
  source: string;
  text: string;
  /** When it applies, as a sentence. Undefined if always. */
  scope?: string | undefined;
}

const MARK = /^<!-- skillbelt:(begin|end) .* -->$/;
/** How `CLAUDE.md` and `GEMINI.md` import `AGENTS.md`, which must not import itself. */
const SELF_IMPORT = /^@(\.\.?\/)?AGENTS\.md\s*$/;

/**
 * `base` with each section between marks that name its source. A section that is there already is renewed in place,
 * and all else in `base` stays, so merging the same sections again changes nothing. Every text has LF line ends.
 */
export function mergeInstructions(base: string, sections: readonly InstructionSection[]): string {
  const firstWith = new Map<string, string>();
  const { own, parts } = splitAtMarks(base);
  const places = new Map(parts.map((part, index) => [part.includes('\n') && part.split('\n', 1)[0], index]));
  const added: string[] = [];
  for (const { source, text: whole, scope } of sections) {
    const text = whole
      .split('\n')
      .filter((line) => !MARK.test(line) && !SELF_IMPORT.test(line))
      .join('\n')
      .replace(/^\s*\n/, '')
      .trimEnd();
    const isCopy = whole.trim() === base.trim() || own.includes(`\n${text}\n`);
    if (!text || (isCopy && !scope)) continue;
    const name = source.replace(/[<>`\p{Cc}\u2028\u2029]/gu, encodeURIComponent);
    const twin = firstWith.get(`${scope}\n${text}`);
    if (!twin) firstWith.set(`${scope}\n${text}`, name);
    const begin = `<!-- skillbelt:begin ${name} -->`;
    const paragraphs = twin ? [`The same as \`${twin}\`.`] : [scope, text].filter(Boolean);
    const block = `${begin}\n## From \`${name}\`\n\n${paragraphs.join('\n\n')}\n<!-- skillbelt:end ${name} -->`;
    const place = places.get(begin);
    if (place === undefined) added.push(block);
    else parts[place] = block;
  }
  const kept = parts.join('\n');
  return added.length === 0 ? kept : `${[kept.trimEnd(), ...added].filter(Boolean).join('\n\n')}\n`;
}

/** The marked sections, each whole, and the single lines around them; `own` is those lines alone. */
function splitAtMarks(text: string): { own: string; parts: string[] } {
  const parts: string[] = [];
  let begin: { index: number; end: string } | undefined;
  for (const line of text.split('\n')) {
    parts.push(line);
    if (line === begin?.end) {
      parts.push(parts.splice(begin.index).join('\n'));
      begin = undefined;
    } else if (MARK.test(line)) {
      begin = line.startsWith('<!-- skillbelt:begin')
        ? { index: parts.length - 1, end: line.replace('begin', 'end') }
        : undefined;
    }
  }
  return { own: `\n${parts.filter((part) => !part.includes('\n')).join('\n')}\n`, parts };
}
