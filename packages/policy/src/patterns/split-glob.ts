/** A backslash counts, because `\a` matches `a` and so does not name a folder as it is written. */
const WILDCARD = /[*?[{\\]/;

/** A `/`-separated glob as the plain folders that it starts with, their last `/` included, and the rest. */
export function splitGlob(glob: string): { start: string; rest: string } {
  const wildcard = glob.search(WILDCARD);
  const cut = glob.lastIndexOf('/', wildcard < 0 ? glob.length : wildcard) + 1;
  return { start: glob.slice(0, cut), rest: glob.slice(cut) };
}
