import { unescape as unescapeUrl } from 'node:querystring';

/** A relative path that a skill's text names. */
interface MentionedPath {
  path: string;
  line: number;
  column: number;
}

const CODE_FENCE = /^\s*(`{3,}|~{3,})/;
const CODE_SPAN = /`[^`]*`/g;
const LINK_TARGET = /\]\((<[^<>]{1,500}>|[^\s()<>]{1,500})(?=\)| ["'])/g;
/** A file in one of the specification's three folders, or one that a placeholder puts in the skill's folder. */
const BUNDLED_FILE =
  /(?=[{$.sra])(?<![\w./\\$}@-])(?:(?:\{baseDir\}|\$\{CLAUDE_SKILL_DIR\})\/|(?:\.\/)?(?=(?:scripts|references|assets)\/))([\w./-]{1,500}\.\w+)(?![\w/*{<-])/g;
/** An address, an absolute path, a template, or a word such as `url` that stands for a path. */
const NOT_A_FILE = /^(?:[a-z][\w+.-]*:|[/~])|[{}$*]|^[^./]*$|^\.{3}/i;

const BUNDLED_FOLDERS = ['scripts', 'references', 'assets'];

/** The files that Markdown links to or names, outside its code blocks, which hold examples. Each is given once. */
export function mentionedPaths(markdown: Buffer): MentionedPath[] {
  // A character for each byte is the fastest text to make and to search. Only the lines that matter are decoded.
  const raw = markdown.toString('latin1');
  const file = raw.includes('\r') ? raw.replace(/\r(?!\n)/g, '\n') : raw;
  const found = new Map<string, MentionedPath>();
  let fence: string | undefined;
  let line = 1;
  let counted = 0;
  const add = (written: string, start: number, offset: number): void => {
    const path = written.startsWith('./') ? written.slice(2) : written;
    if (found.has(path) || NOT_A_FILE.test(written)) return;
    for (; counted < start; line++) counted = file.indexOf('\n', counted) + 1;
    found.set(path, { path, line, column: offset + 1 });
  };
  for (const start of linesThatMatter(file)) {
    const end = file.indexOf('\n', start);
    const bytes = file.slice(start, end === -1 ? undefined : end);
    const marker = CODE_FENCE.exec(bytes)?.[1];
    if (marker && (!fence || marker.startsWith(fence))) fence = fence ? undefined : marker;
    const mayNameFile = bytes.includes('}/') || (!fence && bytes.includes('s/'));
    const mayLink = !fence && bytes.includes('](');
    if (!mayNameFile && !mayLink) continue;
    const text = markdown.toString('utf8', start, start + bytes.length);
    // `matchAll` would copy its pattern for every line.
    if (mayNameFile) {
      for (let match = BUNDLED_FILE.exec(text); match; match = BUNDLED_FILE.exec(text)) {
        if (!fence || /^[{$]/.test(match[0])) add(match[1] as string, start, match.index);
      }
    }
    if (!mayLink) continue;
    const prose = text.replace(CODE_SPAN, (span) => ' '.repeat(span.length));
    for (let match = LINK_TARGET.exec(prose); match; match = LINK_TARGET.exec(prose)) {
      const written = (match[1] as string).replace(/^<|>$|[#?].*/g, '');
      add(written.includes('%') ? unescapeUrl(written) : written, start, match.index + 2);
    }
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
  collect(
    '/',
    file.length,
    (at) => file[at - 1] === '}' || (file[at - 1] === 's' && BUNDLED_FOLDERS.some((name) => file.endsWith(name, at))),
  );
  collect('](', file.length, (at) => !file.startsWith('https:', at + 2) && file[at + 2] !== '#');
  for (const marker of ['```', '~~~']) collect(marker, last, () => true);
  return Uint32Array.from(starts).sort();
}
