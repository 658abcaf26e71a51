/** What a search found in one file. */
export interface FileHits<Hit> {
  /** `/`-separated, below the searched folder. */
  relativePath: string;
  hits: Hit[];
}

/**
 * Keeps the files that come first by path, until they hold `wanted` hits. ripgrep's threads finish in any order, and
 * pages must not; this gives the order of a full sort in memory that does not grow with the number of matches.
 */
export class FirstFiles<Hit> {
  readonly #wanted: number;
  #files: (FileHits<Hit> & { order: string })[] = [];
  #held = 0;
  #last: string | undefined;

  constructor(wanted: number) {
    this.#wanted = wanted;
  }

  get isFull(): boolean {
    return this.#held >= this.#wanted;
  }

  /** Whether a file could still be among the first. It is cheap, so ask before any other test. */
  hasRoomFor(relativePath: string): boolean {
    return this.#last === undefined || orderOf(relativePath) < this.#last;
  }

  add(file: FileHits<Hit>): void {
    this.#files.push({ ...file, order: orderOf(file.relativePath) });
    this.#held += file.hits.length;
    if (this.#held >= this.#wanted * 2) this.sorted();
  }

  sorted(): FileHits<Hit>[] {
    this.#files.sort((a, b) => (a.order < b.order ? -1 : 1));
    this.#held = 0;
    const end = this.#files.findIndex(({ hits }) => {
      this.#held += hits.length;
      return this.#held >= this.#wanted;
    });
    if (end >= 0) {
      this.#files.length = end + 1;
      this.#last = this.#files[end]?.order;
    }
    return this.#files;
  }
}

/** Sorts folder by folder, as ripgrep's `--sort=path` does. */
function orderOf(relativePath: string): string {
  return relativePath.replaceAll('/', '\0');
}

/** The files of a search and some more, each once, in order of path. */
export function withMoreFiles<Hit>(files: FileHits<Hit>[], more: FileHits<Hit>[]): FileHits<Hit>[] {
  if (more.length === 0) return files;
  const byPath = new Map([...files, ...more].map((file) => [file.relativePath, file]));
  return [...byPath.values()].sort((a, b) => (orderOf(a.relativePath) < orderOf(b.relativePath) ? -1 : 1));
}
