import type { SkillCatalog } from '@skillbelt/discovery';
import { SkillbeltError } from '@skillbelt/policy';
import { errorMessage } from '@skillbelt/policy/internal/errors';
import { expandHome } from '@skillbelt/policy/internal/paths';
import { evaluateRanking, type LabelledQuery } from '@skillbelt/semantic-index';
import type { Command } from 'commander';
import { z } from 'zod';
import { readTypedFile } from '../../config/read-typed-file.ts';
import { typedPath } from '../flags.ts';
import { shortPath } from '../print-diagnostics.ts';
import { openRetriever, type RankFlags, withRankFlags } from '../rank-flags.ts';
import { readCatalog } from '../read-catalog.ts';
import { counted, oneLine, print, printJson } from '../terminal.ts';

const EXAMPLE = '{"query": "Fill in this form", "relevant": ["pdf"]}';
const LINE = z.object({
  query: z.string().trim().min(1),
  relevant: z.union([z.string().transform((name) => [name]), z.array(z.string()).min(1)]),
});

/** An entry that cannot be read, or that names no skill of the catalog, would falsify the figures, so it is an error. */
function readQueries(file: string, catalog: SkillCatalog): LabelledQuery[] {
  function at<Value>(place: string, read: () => Value): Value {
    try {
      return read();
    } catch (cause) {
      const message = `${shortPath(file)}${place}: ${errorMessage(cause)}\nEach line looks like ${EXAMPLE}`;
      throw new SkillbeltError('queries-invalid', message, { cause });
    }
  }
  function checked(entry: unknown): LabelledQuery {
    const labelled = LINE.safeParse(entry).data;
    if (!labelled) throw new Error('A query and at least one relevant skill are needed.');
    for (const name of labelled.relevant) catalog.require(name);
    return labelled;
  }

  const text = readTypedFile(expandHome(file));
  if (text.trimStart().startsWith('[')) {
    const entries: unknown[] = at('', () => JSON.parse(text));
    return entries.map((entry, index) => at(`, entry ${index + 1}`, () => checked(entry)));
  }
  return text
    .split('\n')
    .flatMap((line, index) => (line.trim() ? at(`:${index + 1}`, () => checked(JSON.parse(line.trim()))) : []));
}

export function define(command: Command): void {
  withRankFlags(command)
    .requiredOption(
      '--queries <file>',
      'JSON lines, or a JSON array, of { "query": "...", "relevant": ["skill-name"] }',
      typedPath,
    )
    .action(indexEval);
}

async function indexEval(flags: RankFlags & { queries: string }): Promise<void> {
  const catalog = readCatalog(flags);
  const report = await evaluateRanking(openRetriever(catalog, flags), readQueries(flags.queries, catalog));
  if (flags.json) return printJson(report);
  for (const { query, relevant, rank, found } of report.misses) {
    const places = relevant.map(
      (name) => `${name} ${found.includes(name) ? `is #${found.indexOf(name) + 1}` : 'is not in the first ten'}`,
    );
    print(oneLine(query, 120));
    print(`  ${places.join(', ')}${rank !== 1 && found[0] ? `; first is ${found[0]}` : ''}`, 'yellow');
  }
  if (report.misses.length > 0) print('');
  print(
    `Hit@1 ${report.hitAt1.toFixed(3)}, Recall@10 ${report.recallAt10.toFixed(3)} over ${counted(report.queries, 'request')}.`,
  );
}
