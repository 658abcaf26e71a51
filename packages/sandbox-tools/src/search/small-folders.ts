/** A search this quick gains less from threads than it costs to start and end them. */
const SMALL_MS = 5;
/** After a slow search, this many quick ones must follow before a single thread is tried again. */
const WAIT_AFTER_SLOW = 8;
const MAX_FOLDERS = 1000;

/** For each searched folder, how many more quick searches it takes to count as small. */
const quickSearchesNeeded = new Map<string, number>();

/** Whether the folder's recent searches were so quick that one thread will be quicker. */
export function isSmall(folder: string): boolean {
  return quickSearchesNeeded.get(folder) === 0;
}

/** Notes how long ripgrep ran in a folder. */
export function noteSearch(folder: string, ms: number): void {
  if (quickSearchesNeeded.size >= MAX_FOLDERS) quickSearchesNeeded.clear();
  quickSearchesNeeded.set(
    folder,
    ms > SMALL_MS ? WAIT_AFTER_SLOW : Math.max(0, (quickSearchesNeeded.get(folder) ?? 0) - 1),
  );
}
