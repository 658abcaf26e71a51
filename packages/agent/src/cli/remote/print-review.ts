import type { PackageProblem, PackageReview, ReviewFact } from '@skillbelt/discovery';
import { counted, note, oneLine, print } from '../terminal.ts';

const HEADINGS: Record<ReviewFact['kind'], string> = {
  'allowed-tools': 'Tools that it asks for (allowed-tools)',
  hook: 'Hooks',
  'mcp-server': 'MCP servers',
  'piped-download': 'Downloads piped into a shell',
  'invisible-characters': 'Invisible characters',
  secret: 'Files that look like secrets',
  script: 'Scripts',
  binary: 'Binary files',
  program: 'Programs that it runs',
  host: 'Hosts that it names',
  variable: 'Variables that it reads',
  path: 'Paths outside its folder',
};
/** A host or a program may stand in many files, and the first few show where to look. */
const MAX_PLACES = 3;
const OFTEN_REPEATED = new Set<ReviewFact['kind']>(['program', 'host', 'variable', 'path']);

export function printReviews(reviews: readonly PackageReview[]): void {
  for (const { kind, name, source, commit, fileCount, bytes, facts, skipped } of reviews) {
    const origin = commit ? `${source} at ${commit.slice(0, 7)}` : source;
    const size = `${counted(fileCount, 'file')}, ${Math.ceil(bytes / 1024)} KiB`;
    print(oneLine(`${name} (${kind}, ${size}) from ${origin}`), 'bold');
    printFacts(facts);
    if (facts.length === 0) print('  The review found nothing of the kinds that it lists.');
    for (const { path, reason } of skipped) print(`  Not copied: ${oneLine(path)} (${reason})`, 'yellow');
    print('');
  }
  note('These are facts found in the text, and no verdict. Instructions can ask a model for anything: read them too.');
}

/** Prints each value once, with its places. A line break in the author's text cannot start a line of its own. */
export function printFacts(facts: readonly ReviewFact[]): void {
  for (const [kind, ofKind] of Map.groupBy(facts, (fact) => fact.kind)) {
    print(`  ${HEADINGS[kind]}:`, 'cyan');
    for (const [value, same] of Map.groupBy(ofKind, (fact) => fact.value)) {
      const shown = OFTEN_REPEATED.has(kind) ? same.slice(0, MAX_PLACES) : same;
      const places = shown.map(({ path, line }) => `${path}:${line}`).join(', ');
      const more = same.length > shown.length ? ` and ${counted(same.length - shown.length, 'more file')}` : '';
      print(`    ${oneLine(value === same[0]?.path ? places : `${value} (${places}${more})`)}`);
    }
  }
}

/** Says what a source holds apart from what was taken. */
export function noteRemarks({ problems, otherPlugins }: { problems: PackageProblem[]; otherPlugins: string[] }): void {
  for (const { name, message } of problems) note(oneLine(`Left out: ${name}: ${message}`), 'yellow');
  if (otherPlugins.length === 0) return;
  note(`The source also offers plugins, which --plugin NAME takes whole: ${oneLine(otherPlugins.join(', '), 300)}`);
}

/** Names each skill that a command could not handle, and makes it exit with 1. */
export function reportProblems(problems: readonly PackageProblem[]): void {
  for (const { name, message } of problems) note(oneLine(`${name}: ${message}`), 'red');
  if (problems.length > 0) process.exitCode = 1;
}
