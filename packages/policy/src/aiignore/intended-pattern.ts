/**
 * Returns the pattern that a line's author probably intended, if git would read the line as a pattern that matches
 * nothing: it is indented, quoted, followed by a comment, or written as a `./` or Windows path. Such a mistake would
 * silently leave a secret readable. An exception (`!`) is never repaired, because a wrong guess would expose more
 * files.
 */
export function intendedPattern(line: string): string | undefined {
  if (/^\s*[#!]/.test(line) || line.endsWith('\\ ')) return undefined;
  const intended = (line.split(/\s#/, 1)[0] ?? line)
    .trim()
    .replace(/^(["'])(.+)\1$/, '$2')
    .replace(/(?<!\\)\\(?=[\p{L}\p{N}._]|$)/gu, '/')
    .replace(/^\.\//, '/');
  const isAsTyped = line.startsWith(intended) && /^ *$/.test(line.slice(intended.length));
  return isAsTyped || /^[#!]/.test(intended) ? undefined : intended;
}
