import { firstBytes as cutTo } from '@skillbelt/policy/internal/limits';

/** The most that a tool gives the model in one result, notes aside. */
export const MAX_OUTPUT_BYTES = 50_000;

/** The start of a text that fits in one result, or in `maxBytes`. */
export function firstBytes(text: string, maxBytes: number = MAX_OUTPUT_BYTES): string {
  return cutTo(text, maxBytes);
}

/** As many of the first lines as fit in one result. */
export function linesThatFit(lines: readonly string[]): string[] {
  let room = MAX_OUTPUT_BYTES;
  const end = lines.findIndex((line) => {
    room -= Buffer.byteLength(line) + 1;
    return room < 0;
  });
  return lines.slice(0, end < 0 ? lines.length : end);
}

/** Output followed by notes in brackets, such as how to get more. */
export function withNotes(text: string, ...notes: (string | false | undefined)[]): string {
  return [text, ...notes.map((note) => note && `[${note}]`)].filter(Boolean).join('\n\n');
}

/** A size as people write it. */
export function formatBytes(bytes: number): string {
  if (bytes < 1000) return bytes === 1 ? '1 byte' : `${bytes} bytes`;
  return bytes < 1e6 ? `${(bytes / 1e3).toFixed(1)} KB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

/** A file name for a list with one result a line, where a line break in it must not pass for a further result. */
export function printable(name: string): string {
  return /\p{Cc}/u.test(name) ? JSON.stringify(name) : name;
}

/** A text without the data of its inline pictures, which would fill the model's context and tell it nothing. */
export function withoutBase64(text: string): string {
  return text.replace(/;base64,[\w+/=]+/g, ';base64,…');
}
