import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { errorCode } from '@skillbelt/policy/internal/errors';
import { isFolder } from '@skillbelt/policy/internal/paths';
import type { Jail } from '../jail/jail.ts';
import { withFolder } from '../jail/pinned.ts';
import type { Visibility } from '../jail/visible-entries.ts';
import { withNotes } from '../output/truncate.ts';
import type { ToolResult } from '../tool.ts';
import type { FileHits } from './first-files.ts';
import { type Found, firstHits, type Scan } from './first-hits.ts';
import type { FileFilter } from './glob-pattern.ts';
import { CLOCK_TICK_MS, unsettledSince } from './settled.ts';
import { isSmall, noteSearch } from './small-folders.ts';
import { walkArguments } from './walk-arguments.ts';

/** A ripgrep search of a folder, whatever it reports for each file. */
interface Walk<Hit> extends Omit<Scan<Hit>, 'cwd' | 'accepts'> {
  filter: FileFilter;
  isVisible: Visibility;
  /** Leaves out a file that passes every other test. */
  skips?(relativePath: string): boolean;
  /** Finds the hits of one file again, through a descriptor that no link can redirect. */
  confirm(real: string, hits: Hit[]): Promise<Hit[]>;
  /** About how long that takes. */
  confirmMs: number;
}

/** The first files by path that pass the filter, `.gitignore` and `.aiignore`. No link is followed. */
export async function walk<Hit>(jail: Jail, search: Walk<Hit>): Promise<Found<Hit>> {
  const { filter, isVisible, signal } = search;
  if (!isFolder(filter.folder)) return { files: [], complete: true };
  const args = [...(await walkArguments(jail, filter, isVisible)), ...search.args];
  const accepts = (relativePath: string): boolean =>
    filter.matches(relativePath) && isVisible(relativePath, 'file') && !search.skips?.(relativePath);

  async function attempt(): Promise<Found<Hit> & { unsettled: FileHits<Hit>[]; took: number }> {
    const started = Date.now();
    const threads = isSmall(filter.folder) ? ['--threads=1'] : [];
    const scan = { ...search, args: [...threads, ...args], accepts };
    const found = await withFolder(filter.folder, (cwd) => firstHits(jail, { ...scan, cwd }));
    noteSearch(filter.folder, found.ms ?? Number.POSITIVE_INFINITY);
    const unsettled = await unsettledSince(started, filter.folder, found.files);
    return { ...found, unsettled, took: Date.now() - started };
  }

  let result = await attempt();
  // Just after a write, a second walk is cheaper than confirming every file beside the written one.
  if (result.unsettled.length * search.confirmMs > result.took + CLOCK_TICK_MS) {
    await setTimeout(CLOCK_TICK_MS);
    result = await attempt();
  }
  const { files, complete, unsettled } = result;
  for (const file of unsettled) {
    signal?.throwIfAborted();
    file.hits = await search.confirm(join(filter.folder, file.relativePath), file.hits).catch((error: unknown) => {
      if (signal?.aborted || !errorCode(error)) throw error;
      return [];
    });
  }
  return { files: files.filter(({ hits }) => hits.length > 0), complete };
}

/** What to tell the model when a search finds nothing: all that it leaves out. `skipped` is particular to the tool. */
export function nothingFound(what: string, skipped: string): string {
  return (
    `No ${what} found. Files that .gitignore or another tool's ignore file names are skipped, unless path names their folder. ` +
    `Private files are never searched. ${skipped}`
  );
}

/** Adds a note to the last page of a result if the search could not read everything. */
export function withGaps(result: ToolResult, complete: boolean): ToolResult {
  if (complete || result.details?.truncated) return result;
  return { ...result, content: withNotes(result.content, 'Some files or folders could not be read.') };
}
