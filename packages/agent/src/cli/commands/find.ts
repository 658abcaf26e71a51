import type { Command } from 'commander';
import { positiveInteger, share } from '../flags.ts';
import { openRetriever, type RankFlags, withRankFlags } from '../rank-flags.ts';
import { readCatalog } from '../read-catalog.ts';
import { counted, note, oneLine, print, printJson } from '../terminal.ts';

export function define(command: Command): void {
  withRankFlags(command)
    .argument('<request...>')
    .option('-n, --limit <count>', 'how many to show (default: 10)', positiveInteger)
    .option('--min-score <score>', 'leave out weaker matches; 0.85 is a clear one', share)
    .action((words, flags) => find(words.join(' '), flags));
}

async function find(request: string, flags: RankFlags & { limit?: number; minScore?: number }): Promise<void> {
  const catalog = readCatalog(flags);
  const matches = await openRetriever(catalog, flags).search(request, { limit: flags.limit, minScore: flags.minScore });
  if (flags.json) return printJson({ matches });
  if (matches.length === 0) return note(`Nothing fits among ${counted(catalog.skills.length, 'skill')}.`);
  const column = matches.reduce((widest, { name }) => Math.max(widest, name.length), 0);
  for (const { name, description, score } of matches) {
    // Rounded down, so that what is shown would pass as --min-score.
    const label = `${(Math.floor(score * 100) / 100).toFixed(2)}  ${name.padEnd(column)}  `;
    print(label + oneLine(description, process.stdout.columns ? process.stdout.columns - label.length : undefined));
  }
}
