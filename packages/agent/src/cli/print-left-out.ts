import type { UnpackedEntry } from '@skillbelt/discovery';
import { print } from './terminal.ts';

/** Names each entry of a skill that is not copied, and why. */
export function printLeftOut(entries: readonly UnpackedEntry[]): void {
  for (const { path, reason } of entries) print(`  left out: ${path} (${reason})`, 'yellow');
}
