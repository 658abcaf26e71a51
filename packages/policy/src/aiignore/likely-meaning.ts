/**
 * What a line was probably meant to say, where git would read it as a pattern that matches nothing: indented, quoted,
 * with a comment after it, or as a `./` or Windows path. Such a slip would leave a secret open with no sign of it.
 * An exception (`!`) is never guessed at, since that would open more.
 */
export function likelyMeaning(line: string): string | undefined {
  if (/^\s*[#!]/.test(line) || line.endsWith('\\ ')) return undefined;
  const meant = (line.split(/\s#/, 1)[0] ?? line)
    .trim()
    .replace(/^(["'])(.+)\1$/, '$2')
    .replace(/(?<!\\)\\(?=[\p{L}\p{N}._]|$)/gu, '/')
    .replace(/^\.\//, '/');
  const isAsTyped = line.startsWith(meant) && /^ *$/.test(line.slice(meant.length));
  return isAsTyped || /^[#!]/.test(meant) ? undefined : meant;
}
