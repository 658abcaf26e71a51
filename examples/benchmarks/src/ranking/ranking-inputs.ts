import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { type CatalogOptions, loadCatalog } from '@skillbelt/discovery';
import { buildSkillsIndex, type LabelledQuery } from '@skillbelt/semantic-index';
import type { SuiteContext } from '../suite.ts';
import type { SkillText } from './plain-bm25.ts';

/** The options that load one folder of skills, with Skillbelt's caches in the scratch folder. */
export function onlySkillsIn(
  { scratch }: SuiteContext,
  folder: string,
): Omit<CatalogOptions, 'plugins'> & { userDirectory: string } {
  return {
    workspace: scratch,
    userDirectory: join(scratch, 'index-home'),
    directories: [folder],
    sourceMode: 'replace',
  };
}

/** Where the default index of the real skills is. It is built on first use. */
export async function catalogIndex(context: SuiteContext): Promise<string> {
  const outputFile = join(context.scratch, 'index-ranking');
  return (await buildSkillsIndex({ ...onlySkillsIn(context, context.catalog), outputFile })).location;
}

export function skillTexts(options: CatalogOptions): SkillText[] {
  return loadCatalog(options).skills.map(({ name, description, path = '' }) => ({
    name,
    description,
    text: readFileSync(path, 'utf8'),
  }));
}

/** Where the baseline's index of these skills is kept. The name changes with the skills and with the baseline's code. */
export function baselineFile({ scratch }: SuiteContext, skills: SkillText[]): string {
  const hash = createHash('sha256').update(JSON.stringify(skills));
  for (const file of ['chunked-baseline.ts', 'plain-bm25.ts'])
    hash.update(readFileSync(join(import.meta.dirname, file)));
  return join(scratch, `chunked-${hash.digest('hex').slice(0, 16)}.jsonl`);
}

/** Each set of labelled queries, by the name of its file. */
export function querySets({ queries }: SuiteContext): Map<string, LabelledQuery[]> {
  if (!queries) throw new Error('This suite needs --queries, a folder of *.jsonl files of { query, relevant }.');
  const files = readdirSync(queries).filter((file) => file.endsWith('.jsonl'));
  const read = (file: string): string[] => readFileSync(join(queries, file), 'utf8').trim().split('\n');
  return new Map(files.sort().map((file) => [basename(file, '.jsonl'), read(file).map((line) => JSON.parse(line))]));
}

/** `count` requests, spread evenly over all the sets' lines. */
export function sampleRequests(context: SuiteContext, count: number): string[] {
  const all = [...querySets(context).values()].flat();
  return Array.from({ length: count }, (_, at) => all[Math.floor((at * all.length) / count)]?.query ?? '');
}

/** Returns the next of `items` on each call, round and round. */
export function inTurn(items: string[]): () => string {
  let next = 0;
  return () => items[next++ % items.length] ?? '';
}
