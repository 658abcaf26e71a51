import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type LoadedFile, parentOf } from './source-tree.ts';

/** Writes listed files into an empty folder. Two names that the file system takes for one are an error. */
export function writeFiles(folder: string, files: readonly LoadedFile[]): void {
  const parents = new Set(files.map(({ path }) => parentOf(path)));
  for (const parent of parents) if (parent) mkdirSync(join(folder, parent), { recursive: true });
  for (const { path, bytes, executable } of files) {
    writeFileSync(join(folder, path), bytes, { mode: executable ? 0o777 : 0o666, flag: 'wx' });
  }
}
