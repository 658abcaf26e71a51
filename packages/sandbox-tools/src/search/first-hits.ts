import type { Jail } from '../jail/jail.ts';
import { type FileHits, FirstFiles } from './first-files.ts';
import { type RipgrepRun, runRipgrep } from './ripgrep.ts';

/** On a small tree the parallel run ends within this time, so a second process would be wasted. */
const HEAD_START_MS = 4;
/**
 * If hits are common, the sorted run fills a page within this time. After that, it only takes a core from the parallel
 * run.
 */
const SORTED_RUN_MS = 60;

/** A ripgrep run over many files, of which only the first by path are wanted. */
export interface Scan<Hit> extends Omit<RipgrepRun, 'onRecord' | 'stdin'> {
  /** How many hits. */
  wanted: number;
  accepts(relativePath: string): boolean;
  /** Returns the reader of ripgrep's records. That asks `open` for each file's list of hits, and gets none to skip it. */
  reader(open: (relativePath: string) => Hit[] | undefined): (record: string) => void;
}

/** Files in order of path. `complete` is false when something could not be read. */
export interface Found<Hit> {
  files: FileHits<Hit>[];
  complete: boolean;
  /** How long ripgrep took, if it ran to its end. */
  ms?: number;
}

/**
 * The first hits by path. A parallel run must see every file to know which come first, while a sorted one has a single
 * thread but can stop early. So once hits prove plentiful the two race, and either gives the same answer.
 */
export function firstHits<Hit>(jail: Jail, scan: Scan<Hit>): Promise<Found<Hit>> {
  const over = new AbortController();
  const signal = scan.signal ? AbortSignal.any([scan.signal, over.signal]) : over.signal;
  let timer: NodeJS.Timeout | undefined;
  return new Promise<Found<Hit>>((resolve, reject) => {
    const runSorted = (): void => {
      const args = ['--sort=path', ...scan.args];
      const sorted = { ...scan, args, signal: AbortSignal.any([signal, AbortSignal.timeout(SORTED_RUN_MS)]) };
      // If it fails or runs out of time, the parallel run still settles the matter.
      collect(jail, sorted, (first) => resolve({ files: [...first.sorted()], complete: true })).then(
        resolve,
        () => undefined,
      );
    };
    collect(jail, { ...scan, signal }, () => {
      timer = setTimeout(runSorted, HEAD_START_MS);
    }).then(resolve, reject);
  }).finally(() => {
    clearTimeout(timer);
    over.abort();
  });
}

async function collect<Hit>(
  jail: Jail,
  scan: Scan<Hit>,
  onceFull: (first: FirstFiles<Hit>) => void,
): Promise<Found<Hit>> {
  const first = new FirstFiles<Hit>(scan.wanted);
  let current: FileHits<Hit> | undefined;
  const onRecord = scan.reader((path) => {
    const relativePath = path.slice('./'.length);
    if (current?.hits.length) {
      const wasFull = first.isFull;
      first.add(current);
      if (first.isFull && !wasFull) onceFull(first);
    }
    current = first.hasRoomFor(relativePath) && scan.accepts(relativePath) ? { relativePath, hits: [] } : undefined;
    return current?.hits;
  });
  // Without a path argument, ripgrep reports an error when a filter leaves no file.
  const end = await runRipgrep(jail, { ...scan, args: [...scan.args, '.'], onRecord });
  if (current?.hits.length) first.add(current);
  return { files: first.sorted(), ...end };
}
