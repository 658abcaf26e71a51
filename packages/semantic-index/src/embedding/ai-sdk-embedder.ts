import { missingPeer } from '@skillbelt/policy/internal/errors';
import type { EmbeddingModel } from 'ai';
import type { SkillEmbedder } from './embedder.ts';

/** The options of `aiSdkEmbedder`. */
export interface AiSdkEmbedderOptions {
  /** An embedding model of the AI SDK, such as `openai.embedding('text-embedding-3-small')`. */
  model: { readonly provider: string; readonly modelId: string };
  /** Put before each request, for a model that expects it, such as `query: `. Empty by default. */
  queryPrefix?: string;
  /** Put before each skill's text, for a model that expects it, such as `passage: `. Empty by default. */
  documentPrefix?: string;
  /** Passed on to the provider: `{ openai: { dimensions: 512 } }`. None by default. */
  providerOptions?: Record<string, Record<string, string | number | boolean>>;
}

/** Embeds through the AI SDK, which splits the calls to fit the provider and retries them. */
export function aiSdkEmbedder({ model, ...settings }: AiSdkEmbedderOptions): SkillEmbedder {
  const { queryPrefix = '', documentPrefix = '', providerOptions } = settings;
  const usage = [queryPrefix, documentPrefix, JSON.stringify(providerOptions)];
  return {
    id: [model.provider, model.modelId, ...usage].join(':').replace(/:+$/, ''),
    async embed(texts, { purpose, signal }) {
      const { embedMany } = await import('ai').catch(missingPeer('ai', 'aiSdkEmbedder'));
      const { embeddings } = await embedMany({
        model: model as EmbeddingModel,
        values: texts.map((text) => (purpose === 'query' ? queryPrefix : documentPrefix) + text),
        providerOptions,
        abortSignal: signal,
      });
      return embeddings;
    },
  };
}
