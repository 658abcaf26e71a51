import { SkillbeltError } from '@skillbelt/policy';
import type { ChatModel } from '../../config/model-options.ts';
import type { ModelFlags } from '../flags.ts';

const PROVIDERS = new Map<string, { key: string; load(id: string): Promise<ChatModel> }>([
  ['openai', { key: 'OPENAI_API_KEY', load: async (id) => (await import('@ai-sdk/openai')).openai(id) }],
  ['anthropic', { key: 'ANTHROPIC_API_KEY', load: async (id) => (await import('@ai-sdk/anthropic')).anthropic(id) }],
]);

const HOW = 'Name one with --model openai/ID or --model anthropic/ID, or a server with --base-url URL.';

/** The model that the flags name. Only its own provider's library loads. */
export async function chooseModel({ model, baseUrl }: ModelFlags): Promise<ChatModel> {
  if (baseUrl) return compatibleModel(baseUrl.replace(/(\/chat\/completions)?\/*$/, ''), model);
  if (!model) throw new SkillbeltError('model-missing', `No model is named. ${HOW}`);
  const [, name = '', id = ''] = /^([^/]+)\/(.+)$/.exec(model) ?? [];
  const provider = PROVIDERS.get(name);
  if (!provider) throw new SkillbeltError('model-missing', `"${model}" names no known provider. ${HOW}`);
  if (!process.env[provider.key]) throw new SkillbeltError('key-missing', `${model} needs a key. Set ${provider.key}.`);
  return provider.load(id);
}

/** The server gets a key of its own, so that a provider's key never goes to another host. */
async function compatibleModel(baseURL: string, id: string | undefined): Promise<ChatModel> {
  if (!/^https?:\/\//.test(baseURL) || !URL.canParse(baseURL)) {
    throw new SkillbeltError('invalid-option', `--base-url must be like http://localhost:11434/v1, not "${baseURL}".`);
  }
  const { SKILLBELT_API_KEY } = process.env;
  const headers: Record<string, string> = SKILLBELT_API_KEY ? { authorization: `Bearer ${SKILLBELT_API_KEY}` } : {};
  const { createOpenAICompatible } = await import('@ai-sdk/openai-compatible');
  return createOpenAICompatible({ name: 'server', baseURL, headers, includeUsage: true })(
    id ?? (await onlyModel(baseURL, headers)),
  );
}

/** If the server lists no models, it chooses one itself. If it is down, the first real call reports that. */
async function onlyModel(baseURL: string, headers: Record<string, string>): Promise<string> {
  const ids = await fetch(`${baseURL}/models`, { headers, signal: AbortSignal.timeout(5_000) })
    .then(async (response) => ((await response.json()) as { data: { id: string }[] }).data.map(({ id }) => id))
    .catch(() => []);
  if (ids.length <= 1) return ids[0] ?? 'default';
  throw new SkillbeltError(
    'model-missing',
    `The server has several models. Name one with --model: ${ids.slice(0, 10).join(', ')}`,
  );
}
