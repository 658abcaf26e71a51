import { type Command, InvalidArgumentError, Option } from 'commander';
import { type CatalogFlags, positiveInteger, typedPath, withCatalogFlags } from './flags.ts';

/** The flags of a command that ranks skills. */
export interface RankFlags extends CatalogFlags {
  index?: string;
  keywordsOnly?: boolean;
}

function wholeNumber(value: string): number {
  return value === '0' ? 0 : positiveInteger(value);
}

function share(value: string): number {
  if (!/^(0?\.\d+|0|1(\.0+)?)$/.test(value)) throw new InvalidArgumentError('Give a number from 0 to 1.');
  return Number(value);
}

function withRankFlags(command: Command): Command {
  return withCatalogFlags(command)
    .option(
      '--index <file>',
      'an index that must be current (default: .skillbelt/skills-index, if there is one)',
      typedPath,
    )
    .option('--keywords-only', 'load no embedding model');
}

/** Adds `find`, `index build` and `index eval`. */
export function addIndexCommands(program: Command): void {
  withRankFlags(program.command('find <request...>'))
    .description('show the skills that fit a request')
    .option('-n, --limit <count>', 'how many to show (default: 10)', positiveInteger)
    .option('--min-score <score>', 'leave out weaker matches; 0.85 is a clear one', share)
    .action(async (words, flags) => (await import('./commands/find.ts')).find(words.join(' '), flags));

  const index = program.command('index').description('build and test the index of a large catalog');
  withCatalogFlags(index.command('build'))
    .description('embed the skills that changed, and write the index')
    .option('-o, --output <file>', 'where to write it (default: .skillbelt/skills-index)', typedPath)
    .option('--threshold <count>', 'embed and shortlist only above this many skills (default: 50)', wholeNumber)
    .option('--limit <count>', 'how many skills a shortlist has (default: 10)', positiveInteger)
    .option('--model <model>', 'a hub id, a ./folder or bge-small (default: Xenova/all-MiniLM-L6-v2)')
    .addOption(new Option('--dtype <dtype>', "the model's precision").choices(['q8', 'q4', 'fp16', 'fp32']))
    .addOption(new Option('--pooling <pooling>', "the model's pooling").choices(['mean', 'cls', 'last_token']))
    .option('--query-prefix <text>', 'what the model expects before a request')
    .option('--document-prefix <text>', 'what the model expects before a skill')
    .addOption(new Option('--keywords-only', 'load no embedding model').conflicts('model'))
    .option('--force', 'reuse nothing of the present index')
    .action(async (flags) => (await import('./commands/index-build.ts')).indexBuild(flags));
  withRankFlags(index.command('eval'))
    .description('print Hit@1, Recall@10 and the misses for labelled requests')
    .requiredOption('--queries <file>', 'JSON lines of { "query": "...", "relevant": ["skill-name"] }', typedPath)
    .action(async (flags) => (await import('./commands/index-eval.ts')).indexEval(flags));
}
