import { unescape as unescapeUrl } from 'node:querystring';

/** A relative path that a skill's text names. */
export interface MentionedPath {
  path: string;
  line: number;
  column: number;
}

const CODE_FENCE = /^\s*(`{3,}|~{3,})/;
const CODE_SPAN = /`[^`]*`/g;
const LINK_TARGET = /(?<=\]\()(?:<[^<>]{1,500}>|[^\s()<>]{1,500})(?=\)| ["'])/g;
/** A file in one of the specification's three folders, or one that a placeholder puts in the skill's folder. */
const BUNDLED_FILE =
  /(?<![\w./\\$}@-])(?:(?:\{baseDir\}|\$\{CLAUDE_SKILL_DIR\})\/|(?:\.\/)?(?=(?:scripts|references|assets)\/))([\w./-]{1,500}\.\w+)(?![\w/*{<-])/g;
/** An address, an absolute path, a template, or a word such as `url` that stands for a path. */
const NOT_A_FILE = /^(?:[a-z][\w+.-]*:|[/~])|[{}$*]|^[^./]*$|^\.{3}/i;

const BUNDLED_STARTS = ['scripts', 'references', 'assets', '}'];

/** The files that Markdown links to or names, outside its code blocks, which hold examples. Each is given once. */
export function mentionedPaths(markdown: string): MentionedPath[] {
  const file = markdown.includes('\r') ? markdown.replace(/\r\n?/g, '\n') : markdown;
  const found = new Map<string, MentionedPath>();
  let fence: string | undefined;
  let line = 1;
  let counted = 0;
  for (const start of linesThatMatter(file)) {
    const end = file.indexOf('\n', start);
    const text = file.slice(start, end === -1 ? undefined : end);
    const marker = CODE_FENCE.exec(text)?.[1];
    if (marker && (!fence || marker.startsWith(fence))) fence = fence ? undefined : marker;
    const add = (written: string, offset: number): void => {
      const path = written.replace(/^\.\//, '');
      if (found.has(path) || NOT_A_FILE.test(written)) return;
      for (; counted < start; line++) counted = file.indexOf('\n', counted) + 1;
      found.set(path, { path, line, column: offset + 1 });
    };
    if (text.includes(fence ? '}/' : '/')) {
      for (const match of text.matchAll(BUNDLED_FILE)) {
        if (!fence || /^[{$]/.test(match[0])) add(match[1] as string, match.index);
      }
    }
    if (fence || !text.includes('](')) continue;
    const prose = text.replace(CODE_SPAN, (span) => ' '.repeat(span.length));
    for (const match of prose.matchAll(LINK_TARGET))
      add(unescapeUrl(match[0].replace(/^<|>$|[#?].*/g, '')), match.index);
  }
  return [...found.values()];
}

/** Where the lines start that may name a file, and the fences before them. `indexOf` is far faster than a regex. */
function linesThatMatter(file: string): Uint32Array {
  const starts = new Set<number>();
  let last = -1;
  const collect = (needle: string, until: number, fits: (at: number) => boolean): void => {
    for (let at = file.indexOf(needle); at !== -1 && at < until; at = file.indexOf(needle, at + 1)) {
      if (!fits(at)) continue;
      starts.add(file.lastIndexOf('\n', at) + 1);
      last = Math.max(last, at);
      at = file.indexOf('\n', at);
      if (at === -1) return;
    }
  };
  collect('/', file.length, (at) => BUNDLED_STARTS.some((folder) => file.endsWith(folder, at)));
  collect('](', file.length, (at) => !file.startsWith('https:', at + 2) && file[at + 2] !== '#');
  for (const marker of ['```', '~~~']) collect(marker, last, () => true);
  return Uint32Array.from(starts).sort();
}
