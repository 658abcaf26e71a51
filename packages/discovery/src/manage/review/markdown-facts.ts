import { parseFrontmatter } from '@skillbelt/skill-format';
import { isRecord, parseSkillHeader } from '@skillbelt/skill-format/internal';
import { blankLines, codeBlocks, SHELL_LANGUAGE, withoutPrompts } from '../../scan/code-blocks.ts';
import { reportCodeFacts } from './code-facts.ts';
import type { Report } from './review-fact.ts';
import { reportSettings } from './settings-facts.ts';
import { reportShellFacts } from './shell-facts.ts';

/** Outside a shell block, only text that starts as one of these does is taken for a command. */
const LOOKS_LIKE_COMMAND =
  /^[ \t]*(\$ )?(\.{1,2}\/[\w./-]+( \S|\.(sh|py|js)$)|(sudo|(ba|z)?sh|python[\d.]*|pip[3x]?|uvx?|node|np[mx]|pnpm|yarn|bunx?|deno|git|gh|curl|wget|docker|kubectl|make|cargo|go|brew|apt(-get)?|rm|cp|mv|cat|chmod|ssh|scp|nc|aws|gcloud|az) \S|[a-z][\w-]+ --?[a-z])/;
const INLINE_CODE = /(!?)`([^`\n]{1,1000})`/g;

/** Reports what instructions ask for in their front matter, and the commands in their code. */
export function reportMarkdownFacts(text: string, report: Report): void {
  if (/^\s*---/.test(text)) reportFrontmatter(text, report);
  let proseStart = 0;
  for (const { language, start, end } of codeBlocks(text)) {
    reportInlineCode(text.slice(proseStart, start), proseStart, report);
    proseStart = end;
    const code = text.slice(start, end);
    if (SHELL_LANGUAGE.test(language)) reportShellFacts(withoutPrompts(code), start, report);
    else if (language !== '' && language !== 'text') reportCodeFacts(code, start, report);
    else reportShellFacts(withoutPrompts(blankLines(code, LOOKS_LIKE_COMMAND)), start, report);
  }
  reportInlineCode(text.slice(proseStart), proseStart, report);
}

function reportFrontmatter(text: string, report: Report): void {
  const { frontmatter } = parseFrontmatter(text);
  const offset = Math.max(0, text.search(/^["']?(allowed[-_ ]?tools|tools)["']? *:/im));
  // A command or an agent definition need not load as a skill, and its list is then stated as it is written.
  const listed = parseSkillHeader(text, { directoryName: 'reviewed' }).header?.allowedTools;
  for (const tool of listed ?? [frontmatter['allowed-tools'] ?? frontmatter.tools ?? []].flat()) {
    const value = isRecord(tool) ? JSON.stringify(tool) : String(tool);
    report('allowed-tools', value, Math.max(offset, text.indexOf(value, offset)));
  }
  reportSettings(frontmatter, text, report);
}

function reportInlineCode(prose: string, start: number, report: Report): void {
  // Claude Code runs the code after a `!` when it activates the skill.
  for (const { 1: runs, 2: code = '', index } of prose.matchAll(INLINE_CODE)) {
    if (runs || LOOKS_LIKE_COMMAND.test(code)) reportShellFacts(withoutPrompts(code), start + index, report);
  }
}
