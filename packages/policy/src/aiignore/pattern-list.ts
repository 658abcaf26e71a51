import ignore, { type Ignore } from 'ignore';
import type { AiIgnoreRule } from './parse-rules.ts';

/** `ignore` remembers every path that it has tested, so it is replaced after this many. */
const MAX_REMEMBERED = 20_000;

/** Patterns in the syntax of `.gitignore`, which judge one entry at a time. The caller has judged its folders. */
export class PatternList {
  readonly rules: readonly AiIgnoreRule[];
  readonly #ignoreCase: boolean;
  /** A pattern can only match an entry whose name passes the first test, or whose path passes the second. */
  readonly #names: RegExp | undefined;
  readonly #paths: RegExp | undefined;
  readonly #narrowed = new Map<string, [others: PatternList, alone: PatternList]>();
  #matcher: Ignore | undefined;
  #tested = 0;

  constructor(rules: readonly AiIgnoreRule[], ignoreCase: boolean) {
    this.rules = rules;
    this.#ignoreCase = ignoreCase;
    const patterns = rules.map(({ pattern }) => pattern.replace(/\[.*/s, (rest) => (rest.includes('/') ? '/' : '')));
    const inName = (pattern: string): string => plainPart(pattern.replace(/\/ *$/, '').replace(/.*\//s, ''));
    const isByName = (pattern: string, index: number): boolean =>
      inName(pattern) !== '' && !/\[.*\/./s.test(rules[index]?.pattern ?? '');
    this.#names = anyOf(patterns.filter(isByName).map(inName), ignoreCase);
    this.#paths = anyOf(patterns.filter((pattern, index) => !isByName(pattern, index)).map(plainPart), ignoreCase);
  }

  /**
   * The rule that ignores an entry, `'excepted'` if a `!` line has the last word, or nothing.
   * `folder` is the entry's folder relative to the patterns: empty, or ending in `/`.
   */
  match(folder: string, name: string, isDirectory: boolean): AiIgnoreRule | 'excepted' | undefined {
    if (!this.#names?.test(name) && !this.#paths?.test(folder + name)) return undefined;
    const { rule, unignored } = this.#test(folder + name + (isDirectory ? '/' : ''));
    if (!rule?.mark) return unignored ? 'excepted' : undefined;
    if (folder === '' || !this.#test(folder).ignored) return this.rules[Number(rule.mark)];
    // This rule ignores a folder above, and something else has lifted it there. It still counts for the entry's
    // own name, as the other rules do for its path.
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

/** The longest run of plain characters that every match of a pattern holds. It may be empty. */
function plainPart(pattern: string): string {
  return pattern
    .normalize()
    .split(/[^\w.-]/)
    .reduce((longest, run) => (run.length > longest.length ? run : longest));
}
