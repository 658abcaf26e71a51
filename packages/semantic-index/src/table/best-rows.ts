/** The rows of the `count` highest scores above zero. Of equal scores, the earlier row wins. */
export function bestRows(scores: Float64Array, count: number): number[] {
  const rows: number[] = [];
  let floor = 0;
  const trim = (): void => {
    rows.sort((a, b) => (scores[b] ?? 0) - (scores[a] ?? 0)).splice(count);
    floor = scores[rows.at(-1) ?? 0] ?? 0;
  };
  for (let row = 0; row < scores.length; row++) {
    if ((scores[row] ?? 0) > floor && rows.push(row) >= count * 2) trim();
  }
  trim();
  return rows;
}
