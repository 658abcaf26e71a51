import { rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { loadCatalog } from '@skillbelt/discovery';
import { createSkillRetriever, SkillsIndex } from '@skillbelt/semantic-index';
import { catalogOf } from '../inputs.ts';
import { timeSideBySide } from '../measure.ts';
import { COMMAND, inNewProcess } from '../processes.ts';
import { buildChunked, loadBaselineModel, openChunked, searchChunked } from '../ranking/chunked-baseline.ts';
import { buildAlone, timeSearch } from '../ranking/measure-index.ts';
import { promptTokens } from '../ranking/prompt-tokens.ts';
import { baselineFile, inTurn, onlySkillsIn, sampleRequests, skillTexts } from '../ranking/ranking-inputs.ts';
import type { Row, SuiteContext } from '../suite.ts';

/** Build, size, open and search. Both indexes are built in this run; the baseline's then serves the `ranking` suite. */
async function* besideChunks(context: SuiteContext): AsyncGenerator<Row> {
  const options = onlySkillsIn(context, context.quick ? catalogOf(context, 200) : context.catalog);
  const outputFile = join(context.scratch, 'index-timed');
  const { ms: build, embedded } = buildAlone({ ...options, outputFile, force: true });
  const row = (what: string, unit: Row['unit'], ours: number, value: number, atMost?: number): Row => ({
    case: `Index ${what}, ${embedded.toLocaleString('en')} skills`,
    door: 'library',
    unit,
    ours,
    beside: { name: 'chunks with rank fusion', value },
    atMost,
  });

  const start = performance.now();
  const skills = skillTexts(options);
  const file = baselineFile(context, skills);
  const model = await loadBaselineModel();
  await buildChunked(model, skills, file);
  yield row('build', 'ms', build, performance.now() - start, 1 / 8);
  yield row('file', 'MB', statSync(outputFile).size / 1e6, statSync(file).size / 1e6, 1 / 4);

  const open = await timeSideBySide(9, { ours: () => SkillsIndex.open(outputFile), chunks: () => openChunked(file) });
  yield row('open', 'ms', open.ours, open.chunks, 1 / 10);

  const requests = sampleRequests(context, 300);
  const { search, embedding } = await timeSearch(await SkillsIndex.open(outputFile), requests);
  const [chunked, next] = [openChunked(file), inTurn(requests)];
  const { chunks } = await timeSideBySide(requests.length, { chunks: () => searchChunked(model, chunked, next()) });
  yield row('search', 'ms', search, chunks);
  yield { ...row('search', 'ms', search, embedding, 2), beside: { name: 'embedding the request', value: embedding } };
}

/** The first search of a loaded catalog that has no index, with the keyword cache and without. */
async function* withNoIndex(context: SuiteContext, count: number): AsyncGenerator<Row> {
  const options = onlySkillsIn(context, catalogOf(context, count));
  const catalog = loadCatalog(options);
  const emptyHome = join(context.scratch, 'index-empty-home');
  const start = (userDirectory: string): Promise<unknown> =>
    createSkillRetriever(catalog, { userDirectory }).search('Review this schema for slow queries');
  const { cached, uncached } = await timeSideBySide(3, {
    cached: () => start(options.userDirectory),
    uncached: () => start(emptyHome).finally(() => rmSync(emptyHome, { recursive: true })),
  });
  const row = { door: 'library', unit: 'ms' } as const;
  const title = `First search with no index, ${count.toLocaleString('en')} skills`;
  yield { ...row, case: title, ours: uncached, atMost: count === 10_000 ? 2000 : undefined };
  yield { ...row, case: `${title}, with the keyword cache`, ours: cached };
}

/** `skillbelt find` in a new process with a warm keyword cache, beside only listing the same skills. */
async function* findCommand(context: SuiteContext, count: number): AsyncGenerator<Row> {
  const flags = ['--workspace', context.scratch, '--skills-dir', catalogOf(context, count), '--no-default-skills'];
  const { find, list } = await timeSideBySide(5, {
    find: inNewProcess(COMMAND, 'find', 'Review this schema for slow queries', ...flags),
    list: inNewProcess(COMMAND, 'list', ...flags),
  });
  const beside = { name: 'skillbelt list', value: list };
  yield {
    case: `skillbelt find, ${count.toLocaleString('en')} skills`,
    door: 'command',
    unit: 'ms',
    ours: find,
    beside,
  };
}

export default async function* index(context: SuiteContext): AsyncGenerator<Row> {
  yield* promptTokens(context);
  for (const count of context.quick ? [1000] : [1000, 10_000]) {
    yield* withNoIndex(context, count);
    yield* findCommand(context, count);
  }
  yield* besideChunks(context);
}
