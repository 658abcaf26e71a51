import { existsSync } from 'node:fs';
import { cp, mkdtempDisposable } from 'node:fs/promises';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import type { FeatureExtractionPipeline } from '@huggingface/transformers';
import { SkillbeltError } from '@skillbelt/policy';
import { errorMessage, missingPeer } from '@skillbelt/policy/internal/errors';
import type { LocalModel } from './local-model.ts';

/** Loads a model from `folder` or, failing that, downloads it into `cache`, of which `folder` is then a part. */
export async function loadModel(
  { model, revision, dtype }: LocalModel,
  { folder, cache, offline }: { folder: string; cache: string; offline: boolean },
): Promise<FeatureExtractionPipeline> {
  const { AutoModel, AutoTokenizer, FeatureExtractionPipeline } = await import('@huggingface/transformers').catch(
    missingPeer('@huggingface/transformers', 'Local embedding'),
  );
  const session_options = {
    // A short text gains little from more than four threads.
    intraOpNumThreads: Math.min(4, availableParallelism()),
    // Threads that spin while they wait would starve each other on a busy machine.
    extra: { session: { intra_op: { allow_spinning: '0' } } },
  };
  const load = async (name: string, source: object): Promise<FeatureExtractionPipeline> =>
    new FeatureExtractionPipeline({
      task: 'feature-extraction',
      model: await AutoModel.from_pretrained(name, { ...source, dtype, session_options }),
      tokenizer: await AutoTokenizer.from_pretrained(name, source),
    });
  // The library trusts any file in its cache, even one that was cut short. The old files stay until new ones have loaded.
  async function downloadAgain(fault: unknown): Promise<FeatureExtractionPipeline> {
    if (offline || !existsSync(folder)) throw fault;
    await using fresh = await mkdtempDisposable(join(tmpdir(), 'skillbelt-model-'));
    const pipeline = await load(model, { cache_dir: fresh.path, revision }).catch(() => Promise.reject(fault));
    await cp(fresh.path, cache, { recursive: true });
    return pipeline;
  }

  // Given an id, the library asks the hub on every load, even for a model that it has.
  return load(folder, { cache_dir: cache, local_files_only: true })
    .catch((error) => (offline ? Promise.reject(error) : load(model, { cache_dir: cache, revision })))
    .catch(downloadAgain)
    .catch((cause) => {
      const advice = existsSync(join(folder, 'onnx'))
        ? `The copy in ${folder} is damaged or incomplete. Download it again, or check the network.`
        : `Check the name and the network, or give a folder that holds the model. Downloads are kept in ${cache}.`;
      const reason = errorMessage(cause).replace(/\.$/, '');
      throw new SkillbeltError('model-unavailable', `Cannot load ${model}: ${reason}. ${advice}`, { cause });
    });
}
