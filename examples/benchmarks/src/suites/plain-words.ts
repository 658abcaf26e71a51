import { join } from 'node:path';
import { loadCatalog } from '@skillbelt/discovery';
import {
  createSkillRetriever,
  evaluateRanking,
  type LabelledQuery,
  type SkillRetriever,
} from '@skillbelt/semantic-index';
import { catalogIndex, onlySkillsIn, querySets } from '../ranking/ranking-inputs.ts';
import type { Row, SuiteContext } from '../suite.ts';

const OWN_SETS = join(import.meta.dirname, '../../queries');

function shareRow(name: string, ours: number, atMost?: number): Row {
  return { case: name, door: 'library', unit: 'share', ours, atMost };
}

/** The share of `queries` for which `holds` is true. */
async function shareOf(queries: LabelledQuery[], holds: (each: LabelledQuery) => Promise<boolean>): Promise<number> {
  const outcomes = await Array.fromAsync(queries, holds);
  return outcomes.filter(Boolean).length / queries.length;
}

/** Of the shortlists that lack the right skill, the share that do not say that they are doubtful. */
async function silentMisses(retriever: SkillRetriever, queries: LabelledQuery[]): Promise<number> {
  const lists = await Array.fromAsync(queries, async ({ query, relevant }) => {
    const { skills, doubtful } = await retriever.shortlist(query);
    return { doubtful, isMiss: !skills.some(({ name }) => relevant.includes(name)) };
  });
  const misses = lists.filter(({ isMiss }) => isMiss);
  return misses.filter(({ doubtful }) => !doubtful).length / (misses.length || 1);
}

/** Requests that do not use their skill's own words, and messages that ask for nothing. */
export default async function* plainWords(context: SuiteContext): AsyncGenerator<Row> {
  const options = onlySkillsIn(context, context.catalog);
  const indexFile = await catalogIndex(context);
  const retriever = createSkillRetriever(loadCatalog(options), { indexFile, userDirectory: options.userDirectory });
  const sets = querySets({ ...context, queries: OWN_SETS });
  const set = (name: string): LabelledQuery[] => sets.get(name) ?? [];

  for (const name of ['everyday-held-out', 'everyday-tuning', 'page-long', 'other-languages']) {
    const { hitAt1, recallAt10 } = await evaluateRanking(retriever, set(name));
    const hasTarget = name === 'everyday-held-out';
    yield shareRow(`First-place misses, ${name}`, 1 - hitAt1, hasTarget ? 0.7 : undefined);
    yield shareRow(`Top-ten misses, ${name}`, 1 - recallAt10, hasTarget ? 0.45 : undefined);
  }
  for (const name of ['everyday-held-out', 'other-languages']) {
    yield shareRow(`Lists that miss and do not say so, ${name}`, await silentMisses(retriever, set(name)), 0.25);
  }
  for (const [name, queries] of querySets(context)) {
    const doubted = await shareOf(queries, async ({ query }) => (await retriever.shortlist(query)).doubtful);
    yield shareRow(`Doubtful lists, ${name}`, doubted, 1 / 3);
  }

  const listed = await shareOf(
    set('greetings'),
    async ({ query }) => (await retriever.shortlist(query)).skills.length > 0,
  );
  yield shareRow('Greetings and thanks that get a list', listed, 0.25);
  const request = 'Fill in this PDF form and merge it with the appendix';
  const [first] = await retriever.search(request);
  const lost = await shareOf(set('follow-ups'), async ({ query }) => {
    const { skills } = await retriever.shortlist(query, { earlier: [request] });
    return !skills.some(({ name }) => name === first?.name);
  });
  yield shareRow("Follow-ups that lose the request's skill", lost);
}
