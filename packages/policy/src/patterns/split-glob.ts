/** A backslash counts as a wildcard: `\a` matches `a`, so the text is not the folder's literal name. */
const WILDCARD = /[*?[{\\]/;

/** Splits a glob into the literal folders at its start, with their last `/`, and the rest: `src/` and `*.ts`. */
export function splitGlob(glob: string): { start: string; rest: string } {
  const wildcard = glob.search(WILDCARD);
  const cut = glob.lastIndexOf('/', wildcard < 0 ? glob.length : wildcard) + 1;
  return { start: glob.slice(0, cut), rest: glob.slice(cut) };
}
