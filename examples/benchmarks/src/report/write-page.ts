import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Row } from '../suite.ts';
import { chart } from './chart.ts';
import { headlines } from './headlines.ts';
import { HEADER, tableRow } from './table.ts';

const DOCS = join(import.meta.dirname, '../../../../docs');
const SECTION = /(<!-- suite ([\w-]+) -->\n).*?(<!-- end -->)/gs;

/** Puts each suite's table between its marks in the manual, and draws the chart in the page's order. */
export function writePage(rowsOf: (suite: string) => Row[]): void {
  const charted: Row[] = [];
  const page = readFileSync(join(DOCS, 'benchmarks.md'), 'utf8').replace(SECTION, (_, start, suite, end) => {
    const isOpening = suite === 'headlines';
    const rows = isOpening ? headlines(rowsOf) : rowsOf(suite);
    if (!isOpening) charted.push(...rows);
    return `${start}\n${[HEADER, ...rows.map(tableRow)].join('\n')}\n\n${end}`;
  });
  writeFileSync(join(DOCS, 'benchmarks.md'), page);
  writeFileSync(join(DOCS, 'benchmarks.svg'), chart(charted));
}
