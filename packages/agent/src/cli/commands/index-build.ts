import { progress } from '@clack/prompts';
import { SkillbeltError } from '@skillbelt/policy';
import { errorCode, errorMessage } from '@skillbelt/policy/internal/errors';
import {
  buildSkillsIndex,
  type LocalEmbedderOptions,
  localEmbedder,
  type SkillsIndexResult,
} from '@skillbelt/semantic-index';
import { indexOptionsIn } from '@skillbelt/semantic-index/internal';
import type { Command } from 'commander';
import { catalogOptions, rankingOptions } from '../catalog-options.ts';
import { type CatalogFlags, positiveInteger, typedPath, wholeNumber, withCatalogFlags } from '../flags.ts';
import { shortPath } from '../print-diagnostics.ts';
import { noteWhatIsMissing } from '../read-catalog.ts';
import { counted, note, print, printJson } from '../terminal.ts';

interface BuildFlags extends CatalogFlags, LocalEmbedderOptions {
  output?: string;
  threshold?: number;
  limit?: number;
  keywordsOnly?: boolean;
  force?: boolean;
}

/** Without this handler, the progress bar swallows a signal, and ends the process with success on Ctrl-C. */
function interrupted(): never {
  process.exit(130);
}

/** A bar on a terminal, and elsewhere a line at each tenth. */
function progressDisplay(): { show(completed: number, total: number): void; clear(): void } {
  let bar: ReturnType<typeof progress> | undefined;
  let shown = 0;
  return {
    show(completed, total) {
      const text = `Embedded ${completed} of ${counted(total, 'skill')}`;
      if (process.stderr.isTTY) {
        if (!bar) {
          bar = progress({
            max: total,
            output: process.stderr,
            cancelMessage: 'Stopped. Run it again to resume.',
            onCancel: interrupted,
          });
          bar.start(text);
          process.once('exit', interrupted);
        }
        bar.advance(completed - shown, text);
      } else if (Math.floor((completed * 10) / total) > Math.floor((shown * 10) / total)) {
        note(text);
      }
      shown = completed;
    },
    clear() {
      process.off('exit', interrupted);
      bar?.clear();
    },
  };
}

function summary({ location, skills, changed, removed, unchanged, model }: SkillsIndexResult): string {
  const content = `${counted(skills, 'skill')}, ${model ? `keywords and ${model.local?.model}` : 'keywords only'}`;
  if (unchanged) return `${shortPath(location)} is current: ${content}.`;
  return `Wrote ${shortPath(location)}: ${content}; ${changed} new or changed, ${removed} removed.`;
}

export function define(command: Command): void {
  withCatalogFlags(command)
    .option('-o, --output <file>', 'where to write it (default: .skillbelt/skills-index)', typedPath)
    .option('--threshold <count>', 'embed and shortlist only above this many skills (default: 50)', wholeNumber)
    .option('--limit <count>', 'how many skills a shortlist has (default: 10)', positiveInteger)
    .option('--model <model>', 'a hub id, a ./folder or bge-small (default: Xenova/all-MiniLM-L6-v2)')
    .addOption(command.createOption('--dtype <dtype>', "the model's precision").choices(['q8', 'q4', 'fp16', 'fp32']))
    .addOption(
      command.createOption('--pooling <pooling>', "the model's pooling").choices(['mean', 'cls', 'last_token']),
    )
    .option('--query-prefix <text>', 'what the model expects before a request')
    .option('--document-prefix <text>', 'what the model expects before a skill')
    .addOption(command.createOption('--keywords-only', 'load no embedding model').conflicts('model'))
    .option('--force', 'embed every skill again')
    .action(indexBuild);
}

async function indexBuild(flags: BuildFlags): Promise<void> {
  const display = progressDisplay();
  const configured = rankingOptions(flags);
  const keywordsOnly = flags.keywordsOnly || (configured.embedder === false && !flags.model);
  const result = await buildSkillsIndex({
    ...indexOptionsIn(catalogOptions(flags)),
    outputFile: flags.output ?? configured.indexFile,
    threshold: flags.threshold ?? configured.threshold,
    retrievalLimit: flags.limit,
    embedder: !keywordsOnly && localEmbedder(flags),
    force: flags.force,
    onProgress: display.show,
  })
    .finally(display.clear)
    .catch((cause) => {
      if (errorCode(cause) !== 'peer-missing') throw cause;
      throw new SkillbeltError('peer-missing', `${errorMessage(cause)}\nOr add --keywords-only.`, { cause });
    });
  if (flags.json) return printJson(result);
  noteWhatIsMissing({ diagnostics: result.diagnostics, sources: result.sources }, flags);
  print(summary(result));
  if (!result.model && !keywordsOnly)
    note('The catalog is small enough to list. To embed it anyway, add --threshold 0.');
}
