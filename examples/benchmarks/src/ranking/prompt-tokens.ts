import { createSkillsToolbox } from '@skillbelt/agent';
import { countTokens } from 'gpt-tokenizer';
import { catalogOf } from '../inputs.ts';
import type { Row, SuiteContext } from '../suite.ts';
import { onlySkillsIn, sampleRequests } from './ranking-inputs.ts';

/** The mean tokens that the skill tools' descriptions and the shortlist add to a request. */
async function tokensFor(options: Parameters<typeof createSkillsToolbox>[0], requests: string[]): Promise<number> {
  const toolbox = createSkillsToolbox(options);
  const tools = toolbox.tools.filter(({ name }) => name.startsWith('Skill'));
  let shortlists = 0;
  for (const request of requests) shortlists += countTokens((await toolbox.conversation().beginTurn(request)) ?? '');
  return countTokens(tools.map(({ description }) => description).join('\n')) + Math.round(shortlists / requests.length);
}

/** What skills cost in each request, in tokens of `o200k_base`, beside listing them all. */
export async function* promptTokens(context: SuiteContext): AsyncGenerator<Row> {
  const requests = sampleRequests(context, 50);
  for (const count of [50, 400, 2000]) {
    const options = onlySkillsIn(context, catalogOf(context, count));
    const listed = await tokensFor({ ...options, semanticDiscovery: { threshold: count } }, requests);
    yield {
      case: `Prompt tokens for skills, ${count.toLocaleString('en')} skills`,
      door: 'library',
      unit: 'tokens',
      ours: await tokensFor(options, requests),
      beside: { name: 'listing them all', value: listed },
    };
  }
}
