import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { SkillbeltError } from '@skillbelt/policy';
import { errorMessage } from '@skillbelt/policy/internal/errors';
import { lstatIfExists } from '@skillbelt/policy/internal/paths';

const PARTIAL = '.partial-';
const ABANDONED_AFTER_MS = 24 * 60 * 60_000;

/** Makes the folder `name` in the cache folder `parent`, whole or not at all. Only the user can read it. */
export async function fillCacheFolder<Result>(
  parent: string,
  name: string,
  fill: (folder: string) => Result | Promise<Result>,
): Promise<Result> {
  const partial = startFolder(parent);
  try {
    const result = await fill(partial);
    if (!existsSync(join(parent, name))) renameSync(partial, join(parent, name));
    return result;
  } finally {
    rmSync(partial, { recursive: true, force: true });
  }
}

function startFolder(parent: string): string {
  try {
    mkdirSync(parent, { recursive: true });
    for (const name of readdirSync(parent).filter((each) => each.startsWith(PARTIAL))) {
      const age = Date.now() - (lstatIfExists(join(parent, name))?.mtimeMs ?? 0);
      if (age > ABANDONED_AFTER_MS) rmSync(join(parent, name), { recursive: true, force: true });
    }
    return mkdtempSync(join(parent, PARTIAL));
  } catch (cause) {
    const message = `The cache cannot be written: ${errorMessage(cause)}. Set XDG_CACHE_HOME to a writable folder.`;
    throw new SkillbeltError('file-system-error', message, { cause });
  }
}
