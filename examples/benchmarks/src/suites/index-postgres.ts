import { join } from 'node:path';
import { buildSkillsIndex, postgresStore, SkillsIndex } from '@skillbelt/semantic-index';
import { catalogOf } from '../inputs.ts';
import { temporaryPostgres } from '../postgres.ts';
import { cachingEmbedder } from '../ranking/caching-embedder.ts';
import { timeSearch } from '../ranking/measure-index.ts';
import { onlySkillsIn, sampleRequests } from '../ranking/ranking-inputs.ts';
import type { Row, SuiteContext } from '../suite.ts';

const TABLE_BYTES = `SELECT sum(pg_total_relation_size(oid))::float AS bytes FROM pg_class
  WHERE relkind = 'r' AND relname LIKE 'skillbelt%'`;

/** The share of the file's ten best skills that the database does not have among its own ten. */
async function disagreement(database: SkillsIndex, file: SkillsIndex, requests: string[]): Promise<number> {
  const [missing, all] = [new Set<string>(), new Set<string>()];
  for (const request of new Set(requests)) {
    const found = new Set((await database.search(request)).map(({ name }) => name));
    for (const { name } of await file.search(request)) {
      all.add(`${request} ${name}`);
      if (!found.has(name)) missing.add(`${request} ${name}`);
    }
  }
  return missing.size / all.size;
}

/** 100,000 skills in PostgreSQL, or 20,000 in a quick run, beside a file with the same vectors. */
export default async function* indexPostgres(context: SuiteContext): AsyncGenerator<Row> {
  const count = context.quick ? 20_000 : 100_000;
  const row = (what: string) =>
    ({ case: `PostgreSQL ${what}, ${count.toLocaleString('en')} skills`, door: 'library' }) as const;
  await using database = await temporaryPostgres();
  using embedder = cachingEmbedder(context);
  const store = postgresStore(database);
  const options = { ...onlySkillsIn(context, catalogOf(context, count)), embedder };
  const { location } = await buildSkillsIndex({ ...options, outputFile: join(context.scratch, `index-${count}`) });
  await buildSkillsIndex({ ...options, store });

  const { rows } = await database.pool.query<{ bytes: number }>(TABLE_BYTES);
  yield { ...row('size for each skill'), unit: 'KB', ours: Number(rows[0]?.bytes) / count / 1000, atMost: 25 };

  const [index, requests] = [await SkillsIndex.open(store), sampleRequests(context, 300)];
  const { search, embedding } = await timeSearch(index, requests);
  yield {
    ...row('search'),
    unit: 'ms',
    ours: search,
    beside: { name: 'embedding the request', value: embedding },
    atMost: 10,
  };
  const ours = await disagreement(index, await SkillsIndex.open(location), requests);
  yield { ...row("misses of the file's top ten"), unit: 'share', ours, atMost: 0.02 };
}
