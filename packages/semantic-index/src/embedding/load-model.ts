import { availableParallelism } from 'node:os';
import type { FeatureExtractionPipeline } from '@huggingface/transformers';
import { SkillbeltError } from '@skillbelt/policy';
import { errorMessage, importPeer } from '@skillbelt/policy/internal/errors';
import type { LocalModel } from './local-model.ts';

/** Loads a model from `folder` or, failing that, downloads it into `cache`, of which `folder` is then a part. */
export async function loadModel(
  { model, revision, dtype }: LocalModel,
  { folder, cache, offline }: { folder: string; cache: string; offline: boolean },
): Promise<FeatureExtractionPipeline> {
  const { AutoModel, AutoTokenizer, FeatureExtractionPipeline } = await importPeer(
    '@huggingface/transformers',
    'Local embedding',
    () => import('@huggingface/transformers'),
  );
  // A short text gains little from more threads, and they spin against each other on a busy machine.
  const intraOpNumThreads = Math.min(4, Math.ceil(availableParallelism() / 2));
  const load = async (name: string, source: object): Promise<FeatureExtractionPipeline> =>
    new FeatureExtractionPipeline({
      task: 'feature-extraction',
      model: await AutoModel.from_pretrained(name, { ...source, dtype, session_options: { intraOpNumThreads } }),
      tokenizer: await AutoTokenizer.from_pretrained(name, source),
    });
  // Given an id, the library asks the hub on every load, even for a model that it has.
  return load(folder, { cache_dir: cache, local_files_only: true })
    .catch((error) => (offline ? Promise.reject(error) : load(model, { cache_dir: cache, revision })))
    .catch((cause) => {
      const advice = `Check the name and the network, or give a folder that holds the model. Downloads are kept in ${cache}.`;
      const reason = errorMessage(cause).replace(/\.$/, '');
      throw new SkillbeltError('model-unavailable', `Cannot load ${model}: ${reason}. ${advice}`, { cause });
    });
}
