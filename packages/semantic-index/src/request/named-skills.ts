/** A skill that a message clearly names. */
export interface NamedSkill {
  name: string;
  form: 'slash' | 'label' | 'backticks';
  /** What follows `/name` when that opens the message. */
  args?: string;
}

const NAME = String.raw`[\p{L}\p{N}](?:[\p{L}\p{M}\p{N}_.:-]{0,126}[\p{L}\p{M}\p{N}])?`;
/** Rules out the start of a longer name or of a path, such as `/plan/notes.md`. */
const END = String.raw`(?![\p{L}\p{M}\p{N}_/\\-]|[.:][\p{L}\p{N}])`;
const MENTION = new RegExp(
  [
    String.raw`(?<![^\s("'\x60])/(?<slash>${NAME})${END}`,
    String.raw`(?<![\p{L}\p{N}_-])skill[:：][ \t]{0,8}["'\x60/]?(?<label>${NAME})${END}`,
    String.raw`\x60(?<backticks>${NAME})\x60`,
  ].join('|'),
  'giu',
);
const FORMS = ['slash', 'label', 'backticks'] as const;

/**
 * The skills that `message` names as `/name`, `skill: name` or in backticks, each once, in order. A bare name
 * does not count, because skills are called `plan` and `video`.
 */
export function namedSkills(message: string, has: (name: string) => boolean): NamedSkill[] {
  const found = new Map<string, NamedSkill>();
  const start = message.length - message.trimStart().length;
  for (const { groups = {}, index, 0: mention } of message.matchAll(MENTION)) {
    const form = FORMS.find((candidate) => groups[candidate]) ?? 'slash';
    const written = groups[form] ?? '';
    const name = [written, written.toLowerCase()].find((candidate) => has(candidate));
    if (name === undefined || found.has(name)) continue;
    const args = form === 'slash' && index === start ? message.slice(index + mention.length).trim() : '';
    found.set(name, args ? { name, form, args } : { name, form });
  }
  return [...found.values()];
}
