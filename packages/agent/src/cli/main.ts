#!/usr/bin/env node
// The executable. It is kept tiny, because Node's compile cache covers only the files that load after it.
import { enableCompileCache } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { makePrivateFolder } from '@skillbelt/policy/internal/paths';

/** Node runs what it finds in the cache, so a folder that another user could write to is not used. */
async function cacheCompiledCode(): Promise<void> {
  const folder = join(tmpdir(), `skillbelt-compiled-${process.getuid?.() ?? 'user'}`);
  if (makePrivateFolder(folder)) enableCompileCache(folder);
}

// Where nothing can be written, the command only starts more slowly.
void Promise.allSettled([cacheCompiledCode()]).then(() => import('./run-process.ts'));
