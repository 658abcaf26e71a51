import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { isAbsolute, join, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { FeatureExtractionPipeline } from '@huggingface/transformers';
import { cacheDirectory } from '@skillbelt/discovery/internal';
import { expandHome, isMissing } from '@skillbelt/policy/internal/paths';
import type { SkillEmbedder } from './embedder.ts';
import { loadModel } from './load-model.ts';
import { type LocalModel, WEIGHTS } from './local-model.ts';

/** The options of `localEmbedder`. Without any, it runs `Xenova/all-MiniLM-L6-v2`. */
export interface LocalEmbedderOptions extends Partial<LocalModel> {
  /** Where downloaded models are kept. By default `skillbelt/models` in the user's cache folder. */
  cacheDirectory?: string;
  /** Never download. False by default. */
  offline?: boolean;
}

export const DEFAULT_MODEL: LocalModel = {
  model: 'Xenova/all-MiniLM-L6-v2',
  revision: 'main',
  dtype: 'q8',
  pooling: 'mean',
  queryPrefix: '',
  documentPrefix: '',
};

/** Short names for `model`, each with the settings that its model needs. */
const PRESETS = new Map<string, Partial<LocalModel>>([
  [
    'bge-small',
    {
      model: 'onnx-community/bge-small-en-v1.5-ONNX',
      dtype: 'q4',
      pooling: 'cls',
      queryPrefix: 'Represent this sentence for searching relevant passages: ',
    },
  ],
]);

function settingsOf(options: LocalEmbedderOptions): LocalModel {
  const { model: name = DEFAULT_MODEL.model } = options;
  const preset = [...PRESETS].find(([short, { model }]) => name === short || name === model)?.[1];
  const defaults = { ...DEFAULT_MODEL, ...preset };
  const { revision = defaults.revision, dtype = defaults.dtype, pooling = defaults.pooling } = options;
  const { queryPrefix = defaults.queryPrefix, documentPrefix = defaults.documentPrefix } = options;
  const model = preset?.model ?? (/^[.~]/.test(name) ? resolve(expandHome(name)) : name);
  return { model, revision, dtype, pooling, queryPrefix, documentPrefix };
}

/** Embeds on this machine with `@huggingface/transformers`. Nothing loads until the first text comes. */
export function localEmbedder(options: LocalEmbedderOptions = {}): SkillEmbedder {
  const local = settingsOf(options);
  const { model, revision, dtype, pooling, queryPrefix, documentPrefix } = local;
  const cache = resolve(expandHome(options.cacheDirectory ?? join(cacheDirectory(), 'models')));
  const folder = isAbsolute(model) ? model : join(cache, model, revision === 'main' ? '' : revision);
  const usage = [dtype, pooling, queryPrefix, documentPrefix].join(':').replace(/:+$/, '');
  let extractor: Promise<FeatureExtractionPipeline> | undefined;
  let fingerprint: string | undefined;

  return {
    id: `${model}@${revision}:${usage}`,
    local,
    async embed(texts, { purpose, signal }) {
      extractor ??= loadModel(local, { folder, cache, offline: options.offline || isAbsolute(model) }).catch(
        (error) => {
          extractor = undefined;
          throw error;
        },
      );
      const extract = await extractor;
      const vectors: Float32Array[] = [];
      // One text at a time: a quantised model's vector depends on the rest of its batch, and padding wastes work.
      for (const text of texts) {
        signal?.throwIfAborted();
        const { data } = await extract((purpose === 'query' ? queryPrefix : documentPrefix) + text, { pooling });
        vectors.push(data as Float32Array);
      }
      return vectors;
    },
    async fingerprint() {
      fingerprint ??= await digestWeights(join(folder, 'onnx', `${WEIGHTS[dtype]}.onnx`), usage);
      return fingerprint;
    },
  };
}

async function digestWeights(file: string, usage: string): Promise<string | undefined> {
  const hash = createHash('sha256').update(usage);
  try {
    await pipeline(createReadStream(file, { highWaterMark: 2 ** 20 }), hash);
    return hash.digest('hex');
  } catch (error) {
    if (isMissing(error)) return undefined;
    throw error;
  }
}
