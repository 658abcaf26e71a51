import ignore, { type Ignore } from 'ignore';
import type { AiIgnoreRule } from './parse-rules.ts';

/** `ignore` remembers every path that it has tested, so it is replaced after this many. */
const MAX_REMEMBERED = 20_000;

/**
 * Patterns in `.gitignore` syntax, matched against one entry at a time. The caller must already have checked the
 * entry's parent folders.
 */
export class PatternList {
  readonly rules: readonly AiIgnoreRule[];
  readonly #ignoreCase: boolean;
  /** A fast pre-filter: a pattern can match only if the entry's name passes `#names`, or its path passes `#paths`. */
  readonly #names: RegExp | undefined;
  readonly #paths: RegExp | undefined;
  readonly #narrowed = new Map<string, [others: PatternList, alone: PatternList]>();
  #matcher: Ignore | undefined;
  #tested = 0;

  constructor(rules: readonly AiIgnoreRule[], ignoreCase: boolean) {
    this.rules = rules;
    this.#ignoreCase = ignoreCase;
    const patterns = rules.map(({ pattern }) => pattern.replace(/\[.*/s, (rest) => (rest.includes('/') ? '/' : '')));
    const inName = (pattern: string): string => longestLiteral(pattern.replace(/\/ *$/, '').replace(/.*\//s, ''));
    const isByName = (pattern: string, index: number): boolean =>
      inName(pattern) !== '' && !/\[.*\/./s.test(rules[index]?.pattern ?? '');
    this.#names = anyOf(patterns.filter(isByName).map(inName), ignoreCase);
    this.#paths = anyOf(patterns.filter((pattern, index) => !isByName(pattern, index)).map(longestLiteral), ignoreCase);
  }

  /**
   * Returns the rule that ignores an entry, `'excepted'` if the last matching line starts with `!`, or `undefined`.
   * `folder` is the entry's folder, relative to the patterns' file. It is empty or ends in `/`.
   */
  match(folder: string, name: string, isDirectory: boolean): AiIgnoreRule | 'excepted' | undefined {
    if (!this.#names?.test(name) && !this.#paths?.test(folder + name)) return undefined;
    const { rule, unignored } = this.#test(folder + name + (isDirectory ? '/' : ''));
    if (!rule?.mark) return unignored ? 'excepted' : undefined;
    if (folder === '' || !this.#test(folder).ignored) return this.rules[Number(rule.mark)];
    // This rule matched only because it ignores a parent folder, and the caller has found an exception for that folder.
    // So match the other rules against the whole path, and this rule against the entry's own name.
    const [others, alone] = this.#narrowed.getOrInsertComputed(rule.mark, (mark) => [
      new PatternList(this.rules.toSpliced(Number(mark), 1), this.#ignoreCase),
      new PatternList(this.rules.slice(Number(mark), Number(mark) + 1), this.#ignoreCase),
    ]);
    return others.match(folder, name, isDirectory) ?? alone.match('', name, isDirectory);
  }

  #test(path: string): ReturnType<Ignore['test']> {
    if (this.#tested++ % MAX_REMEMBERED === 0) this.#matcher = undefined;
    this.#matcher ??= ignore({ ignoreCase: this.#ignoreCase, allowRelativePaths: true }).add(
      this.rules.map(({ pattern }, index) => ({ pattern: pattern.normalize(), mark: String(index) })),
    );
    return this.#matcher.test(path.normalize());
  }
}

function anyOf(texts: string[], ignoreCase: boolean): RegExp | undefined {
  return texts.length > 0 ? new RegExp(texts.map(RegExp.escape).join('|'), ignoreCase ? 'i' : '') : undefined;
}

/** The longest run of literal characters that every match of a pattern must contain. It may be empty. */
function longestLiteral(pattern: string): string {
  return pattern
    .normalize()
    .split(/[^\w.-]/)
    .reduce((longest, run) => (run.length > longest.length ? run : longest));
}
