import type { Row } from '../suite.ts';

/** Three digits are more than the noise allows, and fewer would hide a ratio near its target. */
export function figure(value: number): string {
  return value.toLocaleString('en', { maximumSignificantDigits: 3 });
}

/** `ours / beside`, so that less is better. */
export function ratio({ ours, beside }: Row): number | undefined {
  return beside?.value ? ours / beside.value : undefined;
}

export function misses(row: Row): boolean {
  return row.atMost !== undefined && !((ratio(row) ?? row.ours) <= row.atMost);
}

export const HEADER = '| Case | Through | Skillbelt | Beside | Ratio | Target |\n|---|---|--:|---|--:|---|';

export function tableRow(row: Row): string {
  const { beside, atMost } = row;
  const amount = (value: number): string =>
    row.unit === 'share' ? `${figure(100 * value)}%` : `${figure(value)} ${row.unit}`;
  const bound = atMost === undefined ? '' : `≤ ${beside ? figure(atMost) : amount(atMost)}`;
  const cells = [
    row.case,
    row.door,
    amount(row.ours),
    beside ? `${beside.name}: ${amount(beside.value)}` : '',
    beside?.value ? figure(row.ours / beside.value) : '',
    misses(row) ? `${bound}, **missed**` : bound,
  ];
  return `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
}
