import { styleText } from 'node:util';

// Control characters other than tab and line feed, and the marks that reorder text on screen.
const UNSAFE = /[^\t\n -~\u00a0-\u2029\u202f-\u2065\u206a-\uffff]/g;

type Style = Parameters<typeof styleText>[0];

/** A piece of output, and its style. */
export type Part = [text: string, style?: Style];

/**
 * Escapes the characters that a terminal would obey. It works on single characters, so a sequence that is split across
 * chunks is safe too.
 */
export function printable(text: string): string {
  return text
    .replaceAll('\r\n', '\n')
    .replace(UNSAFE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** `text` on one line, cut to `width` characters. */
export function oneLine(text: string, width = Number.POSITIVE_INFINITY): string {
  const line = text.replace(/\s+/g, ' ').trim();
  return line.length > width ? `${line.slice(0, Math.max(0, width - 1))}…` : line;
}

/** All output goes through here. The text is escaped first, and styled only where colour is wanted. */
export function write(stream: NodeJS.WriteStream, parts: readonly Part[]): void {
  const coloured = stream.isTTY && stream.hasColors();
  stream.write(
    parts
      .map(([text, style]) => (style && coloured ? styleText(style, printable(text), { stream }) : printable(text)))
      .join(''),
  );
}

/** Prints a line of the result. */
export function print(text: string, style?: Style): void {
  write(process.stdout, [[`${text}\n`, style]]);
}

/** Prints a line beside the result, on stderr. */
export function note(text: string, style: Style = 'dim'): void {
  write(process.stderr, [[`${text}\n`, style]]);
}

/** Prints the result of a `--json` command. */
export function printJson(value: unknown): void {
  print(JSON.stringify(value, withoutPolicy, 2));
}

/** `1 skill`, `2,133 skills`. */
export function counted(count: number, noun: string): string {
  return `${String(count).replace(/\B(?=(\d{3})+$)/g, ',')} ${noun}${count === 1 ? '' : 's'}`;
}

/** Ends a command with the error's message. The stack is shown only if `SKILLBELT_DEBUG` is set. */
export function reportFailure(error: unknown): void {
  const cause = error instanceof Error ? (process.env.SKILLBELT_DEBUG ? error.stack : error.message) : error;
  note(`skillbelt: ${cause}`, 'red');
  process.exitCode = 1;
}

/** Each skill's source carries its ignore policy for the library's sake, which is no part of a command's output. */
function withoutPolicy(key: string, value: unknown): unknown {
  return key === 'aiIgnorePolicy' ? undefined : value;
}
