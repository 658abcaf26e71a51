import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { type IndexVersion, localEmbedder, SkillsIndex } from '@skillbelt/semantic-index';
import { decodeIndex } from '@skillbelt/semantic-index/internal';
import { catalogOf } from '../inputs.ts';
import { timeSideBySide } from '../measure.ts';
import { buildAlone, timeSearch } from '../ranking/measure-index.ts';
import { inTurn, onlySkillsIn, sampleRequests } from '../ranking/ranking-inputs.ts';
import type { Row, SuiteContext } from '../suite.ts';

async function nearest(version: IndexVersion, vector: Float32Array, count: number): Promise<number[]> {
  const found = await version.search({ terms: [], vector, count, include: [] });
  return found.map(({ cosine = 0 }) => cosine).sort((a, b) => b - a);
}

/** The graph beside the exact scan of the same vectors. */
async function* graphRows(file: string, requests: string[], size: string): AsyncGenerator<Row> {
  const bytes = readFileSync(file);
  const [graph, scan] = [decodeIndex(bytes, file), decodeIndex(bytes, file)];
  if (graph.columns.graph.bytes.length === 0) throw new Error('The index has no graph. Compile hnswlib-node first.');
  scan.columns.graph.bytes = new Uint8Array();
  const embedded = await localEmbedder().embed(requests, { purpose: 'query' });
  const vectors = new Map(requests.map((request, at) => [request, new Float32Array(embedded[at] ?? [])]));
  let missed = 0;
  for (const vector of vectors.values()) {
    const tenth = (await nearest(scan, vector, 10))[9] ?? 0;
    missed += 10 - Math.min(10, (await nearest(graph, vector, 10)).filter((cosine) => cosine >= tenth).length);
  }
  const ours = missed / vectors.size / 10;
  yield {
    case: `HNSW: share of the ten nearest that it misses, ${size}`,
    door: 'library',
    unit: 'share',
    ours,
    atMost: 0.02,
  };

  const next = inTurn(requests);
  const run = (version: IndexVersion) => () => nearest(version, vectors.get(next()) ?? new Float32Array(), 64);
  const times = await timeSideBySide(50, { graph: run(graph), scan: run(scan) });
  const beside = { name: 'exact scan', value: times.scan };
  yield { case: `HNSW: nearest vectors, ${size}`, door: 'library', unit: 'ms', ours: times.graph, beside, atMost: 1 };
}

/** An index of 100,000 skills, or of 20,000 in a quick run. */
export default async function* indexScale(context: SuiteContext): AsyncGenerator<Row> {
  const count = context.quick ? 20_000 : 100_000;
  const size = `${count.toLocaleString('en')} skills`;
  const optionsFor = (skills: number) => ({
    ...onlySkillsIn(context, catalogOf(context, skills)),
    outputFile: join(context.scratch, `index-${skills}`),
  });
  const options = optionsFor(count);
  // This fills the cache of vectors, so that neither timed build runs the model.
  buildAlone({ ...options, cachesVectors: true });
  const tenth = buildAlone({ ...optionsFor(count / 10), force: true, cachesVectors: true });
  const build = buildAlone({ ...options, force: true, cachesVectors: true });
  const beside = { name: 'ten times a tenth of the skills', value: tenth.ms * 10 };
  yield { case: `Index build apart from embedding, ${size}`, door: 'library', unit: 'ms', ours: build.ms, beside };
  yield { case: `Index build: peak memory, ${size}`, door: 'library', unit: 'MB', ours: build.peakMb, atMost: 2000 };
  yield { case: `Index file, ${size}`, door: 'library', unit: 'MB', ours: statSync(options.outputFile).size / 1e6 };

  const added = { name: 'one-more', description: 'Stands in for a skill that changed.', content: 'Steps.' };
  const update = buildAlone({ ...options, skills: [added] });
  if (update.embedded !== 1) throw new Error(`One new skill cost ${update.embedded} embeddings.`);
  yield { case: `Index update, one skill of ${size}`, door: 'library', unit: 'ms', ours: update.ms, atMost: 5000 };
  yield { case: `Index update: peak memory, ${size}`, door: 'library', unit: 'MB', ours: update.peakMb, atMost: 2000 };

  const requests = sampleRequests(context, 300);
  const { open } = await timeSideBySide(3, { open: () => SkillsIndex.open(options.outputFile) });
  yield { case: `Index open, ${size}`, door: 'library', unit: 'ms', ours: open };
  const { search, embedding } = await timeSearch(await SkillsIndex.open(options.outputFile), requests);
  const embedded = { name: 'embedding the request', value: embedding };
  yield { case: `Index search, ${size}`, door: 'library', unit: 'ms', ours: search, beside: embedded, atMost: 5 };
  yield* graphRows(options.outputFile, requests, size);
}
