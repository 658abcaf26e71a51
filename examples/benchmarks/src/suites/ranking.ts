import { existsSync } from 'node:fs';
import { evaluateRanking, SkillsIndex } from '@skillbelt/semantic-index';
import { buildChunked, loadBaselineModel, openChunked, searchChunked } from '../ranking/chunked-baseline.ts';
import { summedBm25 } from '../ranking/plain-bm25.ts';
import { baselineFile, catalogIndex, onlySkillsIn, querySets, skillTexts } from '../ranking/ranking-inputs.ts';
import type { Row, SuiteContext } from '../suite.ts';

type Ranker = Parameters<typeof evaluateRanking>[0];

/** A set with fewer queries is too noisy to count in the average. */
const LEAST_QUERIES = 100;
const MEASURES = { hitAt1: 'first-place misses', recallAt10: 'top-ten misses' } as const;

function rankerOf(order: (query: string) => string[] | Promise<string[]>): Ranker {
  return { search: async (query, { limit }) => (await order(query)).slice(0, limit).map((name) => ({ name })) };
}

/** The misses of each set, and their average over the large sets, beside those of a baseline. */
async function* compare(
  context: SuiteContext,
  method: string,
  ours: Ranker,
  baseline: { name: string; ranker: Ranker; atMost: Record<keyof typeof MEASURES, number> },
): AsyncGenerator<Row> {
  const sets = [];
  for (const [name, queries] of querySets(context)) {
    sets.push({
      name,
      ours: await evaluateRanking(ours, queries),
      theirs: await evaluateRanking(baseline.ranker, queries),
    });
  }
  const large = sets.filter((set) => set.ours.queries >= LEAST_QUERIES);
  for (const group of [...sets.map((set) => [set]), large].filter(({ length }) => length > 0)) {
    for (const measure of ['hitAt1', 'recallAt10'] as const) {
      const misses = (side: 'ours' | 'theirs'): number =>
        1 - group.reduce((sum, set) => sum + set[side][measure], 0) / group.length;
      yield {
        case: `${method}: ${MEASURES[measure]}, ${group === large ? 'mean of ' : ''}${group.map(({ name }) => name).join(' and ')}`,
        door: 'library',
        unit: 'share',
        ours: misses('ours'),
        beside: { name: baseline.name, value: misses('theirs') },
        atMost: group === large ? baseline.atMost[measure] : undefined,
      };
    }
  }
}

/** How often the right skill is missed. A quick run leaves out the chunked baseline unless it is already built. */
export default async function* ranking(context: SuiteContext): AsyncGenerator<Row> {
  const options = onlySkillsIn(context, context.catalog);
  const skills = skillTexts(options);
  const location = await catalogIndex(context);
  yield* compare(context, 'Keywords', await SkillsIndex.open(location, { embedder: false }), {
    name: 'summed BM25',
    ranker: rankerOf(summedBm25(skills)),
    atMost: { hitAt1: 1, recallAt10: 1 },
  });

  const file = baselineFile(context, skills);
  if (context.quick && !existsSync(file)) return;
  const model = await loadBaselineModel();
  if (!existsSync(file)) await buildChunked(model, skills, file);
  const chunked = openChunked(file);
  yield* compare(context, 'Keywords and embeddings', await SkillsIndex.open(location), {
    name: 'chunks with rank fusion',
    ranker: rankerOf((query) => searchChunked(model, chunked, query)),
    atMost: { hitAt1: 2 / 3, recallAt10: 1 / 2 },
  });
}
