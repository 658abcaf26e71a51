import { join } from 'node:path';
import { errorCode } from '@skillbelt/policy/internal/errors';
import type { Jail } from '../jail/jail.ts';
import { visibilityBelow } from '../jail/visible-entries.ts';
import { type FileHits, withMoreFiles } from './first-files.ts';
import type { FileFilter } from './glob-pattern.ts';
import { typeArguments } from './grep-input.ts';
import { hitReader } from './grep-output.ts';
import { type FileSearch, searchFile } from './search-file.ts';
import { holdsTokens, tokenFilesIn } from './token-files.ts';
import { walk } from './walk.ts';

/** The hits in one file, and whether they are from its text without tokens. */
export type Matches = FileHits<string> & { hidesTokens?: boolean };

/** The first matches by path in the text of a folder's files, and the binary files that match. */
export async function searchFolder(
  jail: Jail,
  filter: FileFilter,
  type: string | undefined,
  search: FileSearch,
): Promise<{ files: Matches[]; binaries: string[]; complete: boolean }> {
  const { folder } = filter;
  const isVisible = visibilityBelow(jail, folder, { isSearch: true });
  const withNul = new Set<string>();
  const found = await walk<string>(jail, {
    ...search,
    filter,
    isVisible,
    skips: (relativePath) => holdsTokens(jail, `${folder}/${relativePath}`),
    args: [...typeArguments(type), '--binary', ...search.args],
    separator: '\n',
    reader: (open) => hitReader(open, search.wanted, (path) => withNul.add(path.slice('./'.length))),
    confirm: (real) => searchFile(jail, real, search),
    confirmMs: 4,
  });

  const tokenFiles = type
    ? []
    : tokenFilesIn(jail, folder).filter(
        (relativePath) => filter.matches(relativePath) && isVisible(relativePath, 'file'),
      );
  const more: Matches[] = [];
  const binaries: string[] = [];
  // These are searched one by one: a file with tokens without them, and a text with a stray NUL as text.
  for (const relativePath of [...tokenFiles, ...[...withNul].sort()]) {
    const hidesTokens = tokenFiles.includes(relativePath);
    try {
      more.push({
        relativePath,
        hidesTokens,
        hits: await searchFile(jail, join(folder, relativePath), { ...search, hidesTokens }),
      });
    } catch (error) {
      if (search.signal?.aborted || !errorCode(error)) throw error;
      if (errorCode(error) === 'binary-file') binaries.push(relativePath);
      else found.complete = false;
    }
  }
  return { files: withMoreFiles(found.files, more), binaries, complete: found.complete };
}
