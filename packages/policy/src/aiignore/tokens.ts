import { SkillbeltError } from '../errors/errors.ts';
import { toPosixPath } from '../paths/containment.ts';

/** The text that is shown in place of a token. */
export const REDACTED = 'REDACTED';

const TOKEN_FILE =
  /(?:^|\/)(?:\.npmrc|\.gitconfig|\.gitmodules|\.config\/git\/config|[^/]*\.git\/(?:.+\/)?config(?:\.worktree)?)$/is;

/**
 * Matches everything before the host in an HTTP URL, where a token may be the user name, or the password in any URL.
 */
const URL_SECRET = /(?<=https?:\/\/)[^\s/"]+(?=@)|(?<=:\/\/[^\s/:"@]*:)[^\s/"]+(?=@)/gi;
/** The value of a setting that holds a secret, also in a line that is commented out. */
const SETTING =
  /((?:^|[\s:;#\]"])(?:_auth|_?[\w-]*(?:token|password|secret|api[_-]?key)|(?:smtp)?pass|key|extraheader)[ \t]*=[ \t]*)(\S[^\r\n]*)/gi;
/** A value that only names an environment variable. */
const VARIABLE = /^(?:[^:@]*:)?["']?\$\{?\w+\??\}?["']?\s*$/;

/** Whether a path, absolute or relative, is npm's or git's configuration, which is shown without its tokens. */
export function mayHoldTokens(path: string): boolean {
  return TOKEN_FILE.test(toPosixPath(path));
}

/** Replaces each token in such a file with `REDACTED`. Every line keeps its number. */
export function redactTokens(text: string): string {
  return text
    .replace(URL_SECRET, (secret) => (VARIABLE.test(secret) ? secret : REDACTED))
    .replace(SETTING, (line, key: string, value: string) =>
      /^["']?\$/.test(value) && VARIABLE.test(value) ? line : key + REDACTED,
    );
}

/**
 * Puts the tokens of `original` back into an edited copy of its redacted text. Throws `token-line-changed` unless each
 * line with a token is still there as it was shown, so that no token is lost, or sent to another host.
 */
export function restoreTokens(original: string, edited: string): string {
  const lines = edited.split(/(\r?\n)/);
  for (const [index, line] of original.split(/\r?\n/).entries()) {
    const shown = redactTokens(line);
    if (shown === line) continue;
    const position = lines.indexOf(shown);
    if (position < 0) {
      const message = `Line ${index + 1} holds a token, which is shown as ${REDACTED}. Keep that line as it is, or ask the user to change it.`;
      throw new SkillbeltError('token-line-changed', message);
    }
    lines[position] = line;
  }
  return lines.join('');
}
