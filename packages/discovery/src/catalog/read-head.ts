import { closeSync, constants, lstatSync, openSync, readSync } from 'node:fs';
import { SkillbeltError } from '@skillbelt/policy';
import { MAX_FILE_LENGTH } from '@skillbelt/skill-format/internal';

const FLAGS = constants.O_RDONLY | constants.O_NONBLOCK | constants.O_NOFOLLOW;
const FENCE = Buffer.from('\n---');
const head = Buffer.allocUnsafe(4096);

/**
 * The start of a file, through the line that seems to close its front matter. Undefined where only the whole file can
 * tell. Throws `ELOOP` for a link. A skill's values are slices of this text, so no body is kept alive with them.
 */
export function readHead(path: string): string | undefined {
  // Windows has no flag that refuses a link.
  if (constants.O_NOFOLLOW === undefined && lstatSync(path).isSymbolicLink()) throw new SkillbeltError('ELOOP', path);
  const file = openSync(path, FLAGS);
  try {
    const length = readSync(file, head, 0, head.length, 0);
    const fence = head.indexOf(FENCE);
    let end = fence + FENCE.length;
    while (end < length && head[end] !== 10) end++;
    if (fence === -1 || end >= length) return undefined;
    const text = head.toString('utf8', 0, end + 1);
    // Asking for one byte past the limit is cheaper than asking for the size.
    return length === head.length && readSync(file, head, 0, 1, MAX_FILE_LENGTH) > 0 ? undefined : text;
  } finally {
    closeSync(file);
  }
}
