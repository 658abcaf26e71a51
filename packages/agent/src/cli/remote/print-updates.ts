import type { FileChange, PackageUpdate } from '@skillbelt/discovery';
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff';
import { oneLine, type Part, print, write } from '../terminal.ts';
import { printFacts } from './print-review.ts';

/** Finding the shortest diff takes time that grows with the square of this. */
const MAX_EDITS = 2000;
const LINE_STYLES: Record<string, Part[1]> = { '+': 'green', '-': 'red', '@': 'cyan' };

/** Prints what each update newly asks for, and only then the diffs, which may be long. */
export function printUpdates(updates: readonly PackageUpdate[]): void {
  for (const { name, from, to, newRequests } of updates) {
    const asks = newRequests.length > 0 ? 'It newly asks for:' : 'It asks for nothing new.';
    print(oneLine(`${name} has an update, ${from.slice(0, 7)} to ${to.slice(0, 7)}. ${asks}`), 'bold');
    printFacts(newRequests);
  }
  for (const { name, changes } of updates) {
    const lines = changes.flatMap((change) => `\n${patchOf(name, change)}`.split('\n').slice(0, -1));
    write(
      process.stdout,
      lines.map((line) => [`${line}\n`, LINE_STYLES[line.charAt(0)]]),
    );
  }
}

/** The unified diff of one file. */
export function patchOf(name: string, { path, change, before, after }: FileChange): string {
  const file = oneLine(`${name}/${path}`);
  if (before === undefined || after === undefined) return `Binary file ${file} is ${change}.\n`;
  const [from, to] = [change === 'added' ? '/dev/null' : `a/${file}`, change === 'deleted' ? '/dev/null' : `b/${file}`];
  const options = { context: 3, headerOptions: FILE_HEADERS_ONLY };
  const patch = (old: string, now: string): string =>
    createTwoFilesPatch(from, to, old, now, undefined, undefined, options);
  const shortest = createTwoFilesPatch(from, to, before, after, undefined, undefined, {
    ...options,
    maxEditLength: MAX_EDITS,
  });
  // A file that is mostly rewritten is shown as deleted and added.
  return shortest ?? patch(before, '') + patch('', after);
}
