import { join } from 'node:path';
import { errorCode, isFolder } from '@skillbelt/policy/internal';
import type { Jail } from '../jail/jail.ts';
import { withFolder } from '../jail/pinned.ts';
import { visibilityBelow } from '../jail/visible-entries.ts';
import { withNotes } from '../output/truncate.ts';
import type { ToolResult } from '../tool.ts';
import { type FileHits, FirstFiles } from './first-files.ts';
import type { FileFilter } from './glob-pattern.ts';
import { runRipgrep } from './ripgrep.ts';
import { settledSince } from './settled.ts';
import { walkArguments } from './walk-arguments.ts';

/** A ripgrep search of a folder, whatever it reports for each file. */
export interface Walk<Hit> {
  filter: FileFilter;
  args: string[];
  separator: '\0' | '\n';
  /** Gives the reader of ripgrep's records. That asks `open` for each file's list of hits, and gets none for a file to skip. */
  reader(open: (way: string) => Hit[] | undefined): (record: string) => void;
  /** Finds the hits of one file again, by a way that no link can redirect. */
  confirm(real: string, hits: Hit[]): Promise<Hit[]>;
  wanted: number;
  signal?: AbortSignal | undefined;
}

/** The first files by path that pass the filter, `.gitignore` and `.aiignore`. No link is followed. */
export async function walk<Hit>(jail: Jail, search: Walk<Hit>): Promise<{ files: FileHits<Hit>[]; complete: boolean }> {
  const { filter, separator, signal } = search;
  if (!isFolder(filter.folder)) return { files: [], complete: true };
  const isVisible = visibilityBelow(jail, filter.folder);
  const first = new FirstFiles<Hit>(search.wanted);
  let current: FileHits<Hit> | undefined;
  const open = (way: string): Hit[] | undefined => {
    if (current?.hits.length) first.add(current);
    current = first.hasRoomFor(way) && filter.matches(way) && isVisible(way, 'file') ? { way, hits: [] } : undefined;
    return current?.hits;
  };
  const args = [...walkArguments(jail, filter, isVisible), ...search.args];
  const started = Date.now();
  const { complete } = await withFolder(filter.folder, (cwd) =>
    runRipgrep(jail, { args, cwd, separator, signal, onRecord: search.reader(open) }),
  );
  if (current?.hits.length) first.add(current);

  const files = first.sorted();
  const isSettled = settledSince(
    started,
    filter.folder,
    files.map(({ way }) => way),
  );
  for (const file of files.filter(({ way }) => !isSettled(way))) {
    signal?.throwIfAborted();
    file.hits = await search.confirm(join(filter.folder, file.way), file.hits).catch((error: unknown) => {
      if (signal?.aborted || !errorCode(error)) throw error;
      return [];
    });
  }
  return { files: files.filter(({ hits }) => hits.length > 0), complete };
}

/** What to tell the model when a search finds nothing. */
export function nothingFound(what: string): string {
  return `No ${what} found. Git-ignored files are skipped, unless path names their folder.`;
}

/** A result that owns up to what the search could not read. */
export function withGaps(result: ToolResult, complete: boolean): ToolResult {
  return { ...result, content: withNotes(result.content, !complete && 'Some files or folders could not be read.') };
}
