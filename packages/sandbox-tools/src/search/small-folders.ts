/** A search this quick gains less from threads than it costs to start and end them. */
const SMALL_MS = 5;
/** After a slow search, so many go by before one thread is tried again. */
const WAIT_AFTER_SLOW = 8;
const MAX_FOLDERS = 1000;

/** For each searched folder, how many more quick searches it takes to count as small. */
const doubts = new Map<string, number>();

/** Whether the folder's recent searches were so quick that one thread will be quicker. */
export function isSmall(folder: string): boolean {
  return doubts.get(folder) === 0;
}

/** Notes how long ripgrep ran in a folder. */
export function noteSearch(folder: string, ms: number): void {
  if (doubts.size >= MAX_FOLDERS) doubts.clear();
  doubts.set(folder, ms > SMALL_MS ? WAIT_AFTER_SLOW : Math.max(0, (doubts.get(folder) ?? 0) - 1));
}
