import { createHash } from 'node:crypto';
import type { LoadedFile } from './source-tree.ts';

/** The `computedHash` of `skills-lock.json`: one SHA-256 over each file's path, length and content. */
export function computedHash(files: readonly LoadedFile[]): string {
  const hash = createHash('sha256');
  const sorted = files
    .map(({ path, bytes }) => ({ path: Buffer.from(path), bytes }))
    .sort((a, b) => Buffer.compare(a.path, b.path));
  for (const { path, bytes } of sorted) {
    const content = withLineFeeds(bytes);
    hash.update(path).update(`\0${content.length}\0`).update(content);
  }
  return hash.digest('hex');
}

/** A text file with LF for each CRLF, so that a checkout on Windows compares equal. */
export function withLineFeeds(bytes: Buffer): Buffer {
  if (bytes.includes(0) || !bytes.includes('\r\n')) return bytes;
  return Buffer.from(bytes.toString('latin1').replaceAll('\r\n', '\n'), 'latin1');
}
