const FENCE = /^[ \t>]{0,40}(`{3,40}|~{3,40})[ \t]{0,9}([\w-]{0,40})[^\n`]*$/gm;
/** The languages of a code block that holds shell commands. */
export const SHELL_LANGUAGE = /^(sh|bash|zsh|shell|console|terminal|shell-session)$/i;

/** The fenced blocks. One that is never closed runs to the end. */
export function* codeBlocks(text: string): Generator<{ language: string; start: number; end: number }> {
  let open: { fence: string; language: string; start: number } | undefined;
  for (const { 0: line, 1: fence = '', 2: language = '', index } of text.matchAll(FENCE)) {
    if (!open) open = { fence, language, start: index + line.length };
    else if (fence.startsWith(open.fence) && language === '') {
      yield { ...open, end: index };
      open = undefined;
    }
  }
  if (open) yield { ...open, end: text.length };
}

/** Whether Markdown has a block of shell commands. */
export function hasShellBlock(text: string): boolean {
  return codeBlocks(text).some(({ language }) => SHELL_LANGUAGE.test(language));
}

/** In a transcript, only the lines after a prompt are commands. Neither are `<placeholders>` redirections. */
export function withoutPrompts(code: string): string {
  const commands = /^[ \t]*\$ /m.test(code) ? blankLines(code, /^[ \t]*\$ /) : code;
  return commands
    .replace(/(?<=^[ \t]{0,40})\$ /gm, '  ')
    .replace(/<([\w][\w ./|-]{0,60})(?<! )>/g, (all) => '%'.repeat(all.length));
}

/** Blanks each line that neither matches nor continues the one before. Offsets stay as they are. */
export function blankLines(code: string, keep: RegExp): string {
  return code.replace(/(?:\\\r?\n|[^\n])+/g, (line) => (keep.test(line) ? line : line.replace(/[^\n]/g, ' ')));
}
