import { codeBlocks } from '../../scan/code-blocks.ts';

const INJECTED_COMMAND = /!`(?<=(?:^|\s)!`)[^`\n]+`/gm;
const MAX_COMMANDS = 100;

/**
 * Where the prose has Claude Code's syntax for a command that runs on activation: an exclamation mark before a code span.
 * `isInCodeSpan` means that the mark only ends another span, so the author meant no command.
 */
export function injectedCommands(text: string): { offset: number; isInCodeSpan: boolean }[] {
  if (!text.includes('!`')) return [];
  const blocks = [...codeBlocks(text)];
  return text
    .matchAll(INJECTED_COMMAND)
    .take(MAX_COMMANDS)
    .filter(({ index }) => !blocks.some(({ start, end }) => start <= index && index < end))
    .map(({ index }) => {
      const before = text.slice(text.lastIndexOf('\n', index) + 1, index);
      return { offset: index, isInCodeSpan: before.split('`').length % 2 === 0 };
    })
    .toArray();
}
