import { closeSync, constants, lstatSync, openSync, readSync } from 'node:fs';
import { SkillbeltError } from '@skillbelt/policy';
import { MAX_FILE_LENGTH, mayStartWithKeys } from '@skillbelt/skill-format/internal';

const FLAGS = constants.O_RDONLY | constants.O_NONBLOCK | constants.O_NOFOLLOW;
const FENCE = Buffer.from('\n---');
const [LINE_FEED, RETURN, SPACE, HASH] = [10, 13, 32, 35];
const HEAD_BYTES = 4096;
/** Enough of a body to see how it starts. */
const PEEK_BYTES = 128;
const buffer = Buffer.allocUnsafe(128 * 1024);

/** The result of one read of a file. If a field is absent, the whole file must be read again. */
export interface FileStart {
  /** The text through the closing fence. A skill's values are slices of it, so they keep no body alive. */
  head?: string;
  /** The whole file, on request. The next read overwrites it. */
  bytes?: Buffer;
}

/** Reads the start of a file, or with `wantsAll` all of a usual one. Throws `ELOOP` for a link. */
export function readHead(path: string, wantsAll: boolean): FileStart {
  // Windows has no flag that refuses a link.
  if (constants.O_NOFOLLOW === undefined && lstatSync(path).isSymbolicLink()) throw new SkillbeltError('ELOOP', path);
  const file = openSync(path, FLAGS);
  try {
    const limit = wantsAll ? buffer.length : HEAD_BYTES;
    const length = readSync(file, buffer, 0, limit, 0);
    const isCut = length === limit;
    const end = endOfHead(length, isCut);
    const head = end === undefined ? undefined : buffer.toString('utf8', 0, end);
    // Asking for one byte past the limit is cheaper than asking for the size.
    if (isCut && readSync(file, buffer, 0, 1, MAX_FILE_LENGTH) > 0) return {};
    return { head, bytes: wantsAll && !isCut ? buffer.subarray(0, length) : undefined };
  } finally {
    closeSync(file);
  }
}

/** The position after the closing fence, provided that the fence is a plain one and no restriction can follow it. */
function endOfHead(length: number, isCut: boolean): number | undefined {
  const fence = buffer.indexOf(FENCE);
  const end = fence + FENCE.length;
  if (fence === -1 || end >= length || (buffer[end] !== LINE_FEED && buffer[end] !== RETURN)) return undefined;
  let body = end;
  while (body < length && (buffer[body] as number) <= SPACE) body++;
  if (body < length && buffer[body] === HASH) return end;
  if (isCut && body + PEEK_BYTES > length) return undefined;
  return mayStartWithKeys(buffer.toString('latin1', body, Math.min(body + PEEK_BYTES, length))) ? undefined : end;
}
