import { hash } from 'node:crypto';
import { mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { cacheDirectory, writeFileAtomic } from '@skillbelt/discovery/internal';

const FILES_KEPT = 32;

/** A short digest of `text`, safe in a file name. */
export function digestOf(text: string): string {
  return hash('sha256', text).slice(0, 32);
}

/** The path of the cache file of this kind that `key` stands for. */
export function cacheFile(kind: 'keywords' | 'digests' | 'builds', key: unknown, userDirectory?: string): string {
  return join(cacheDirectory(userDirectory), kind, digestOf(JSON.stringify(key)));
}

/** Runs a step that uses the cache. A cache that fails costs time and nothing else, so a failure returns `undefined`. */
export function attempt<Result>(step: () => Result): Result | undefined {
  try {
    return step();
  } catch {
    return undefined;
  }
}

/** Writes a cache file where only the user can read it, and drops the oldest of its kind. */
export function writeCacheFile(file: string, parts: Uint8Array[]): void {
  const folder = dirname(file);
  attempt(() => {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    writeFileAtomic(file, parts);
    const files = readdirSync(folder).map((name) => ({ name, written: statSync(join(folder, name)).mtimeMs }));
    for (const { name } of files.sort((a, b) => b.written - a.written).slice(FILES_KEPT)) rmSync(join(folder, name));
  });
}
