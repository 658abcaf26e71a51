import { escapeMarkup } from '@skillbelt/skill-format';
import type { Row } from '../suite.ts';
import { figure, misses, ratio } from './table.ts';

const [WIDTH, LINE, TOP, EQUAL, PER_DECADE] = [1100, 18, 50, 950, 130];
const TICKS = [0.01, 0.1, 1, 10];

const xOf = (value: number): number => Math.round(EQUAL + PER_DECADE * Math.log10(Math.min(10, Math.max(0.01, value))));

/** A bar for each ratio that has a target, on a logarithmic scale. */
export function chart(all: Row[]): string {
  const rows = all.filter((row) => row.beside && row.atMost !== undefined);
  const height = TOP + LINE * rows.length + 10;
  const ticks = TICKS.map(
    (tick) =>
      `<path d="M${xOf(tick)} ${TOP - 6}V${height - 8}" stroke="#ccc"/><text x="${xOf(tick)}" y="${TOP - 10}" text-anchor="middle">${tick}</text>`,
  );
  const bars = rows.map((row, index) => {
    const [value, y] = [ratio(row) ?? 1, TOP + LINE * index];
    const label = escapeMarkup(`${row.case} / ${row.beside?.name}`);
    return [
      `<text x="${xOf(0.01) - 10}" y="${y + 11}" text-anchor="end">${label}</text>`,
      `<path d="M${EQUAL} ${y + 7}H${xOf(value)}" stroke="${misses(row) ? '#d1601a' : '#2b6cb0'}" stroke-width="12"/>`,
      `<path d="M${xOf(row.atMost ?? 1)} ${y}v14" stroke="#000" stroke-width="2"/>`,
      `<text x="${Math.max(EQUAL, xOf(value), xOf(row.atMost ?? 1)) + 6}" y="${y + 11}">${figure(value)}</text>`,
    ].join('');
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${height}" font-family="sans-serif" font-size="11">`,
    '<rect width="100%" height="100%" fill="#fff"/>',
    `<text x="${WIDTH - 10}" y="18" text-anchor="end" font-size="13">Skillbelt's cost over the other's: left is better. The black mark is the target; orange misses it.</text>`,
    ...ticks,
    ...bars,
    '</svg>\n',
  ].join('\n');
}
