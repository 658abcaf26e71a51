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

/** The files that Markdown links to or names, outside its code blocks, which hold examples. Each is given once. */
export function mentionedPaths(markdown: string): MentionedPath[] {
  const found = new Map<string, MentionedPath>();
  let fence: string | undefined;
  for (const [index, text] of markdown.split(/\r\n?|\n/).entries()) {
    const marker = CODE_FENCE.exec(text)?.[1];
    if (marker && (!fence || marker.startsWith(fence))) fence = fence ? undefined : marker;
    const add = (written: string, offset: number): void => {
      const path = written.replace(/^\.\//, '');
      if (!found.has(path) && !NOT_A_FILE.test(written)) found.set(path, { path, line: index + 1, column: offset + 1 });
    };
    for (const match of text.matchAll(BUNDLED_FILE)) {
      const hasPlaceholder = /^[{$]/.test(match[0]);
      if (!fence || hasPlaceholder) add(match[1] as string, match.index);
    }
    if (fence || !text.includes('](')) continue;
    const prose = text.replace(CODE_SPAN, (span) => ' '.repeat(span.length));
    for (const match of prose.matchAll(LINK_TARGET))
      add(unescapeUrl(match[0].replace(/^<|>$|[#?].*/g, '')), match.index);
  }
  return [...found.values()];
}
