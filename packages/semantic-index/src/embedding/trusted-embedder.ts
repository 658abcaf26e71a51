import { isAbsolute } from 'node:path';
import { SkillbeltError } from '@skillbelt/policy';
import { isInside, realPathIfPossible } from '@skillbelt/policy/internal/paths';
import type { IndexModel, SkillEmbedder } from './embedder.ts';
import { DEFAULT_MODEL, localEmbedder } from './local-embedder.ts';

const HUB_MODEL = /^\w[\w.-]*\/\w[\w.-]*@\w[\w.-]*$/;
const NETWORK_PATH = /^[\\/]{2}/;

/**
 * The embedder for an index that the host did not ask for. That file may have come with a cloned repository, so it can
 * choose the default model or one that the user already has, and none that the repository brings.
 */
export function trustedEmbedder({ local = DEFAULT_MODEL }: IndexModel, workspace: string): SkillEmbedder {
  const { model, revision } = local;
  const trusted = isAbsolute(model)
    ? !NETWORK_PATH.test(model) && !isInside(realPathIfPossible(workspace), realPathIfPossible(model))
    : HUB_MODEL.test(`${model}@${revision}`);
  if (trusted) return localEmbedder({ ...local, cacheDirectory: undefined, offline: model !== DEFAULT_MODEL.model });
  const message = `The skills index names the model ${model}, which is loaded only for an index that the host asks for.`;
  throw new SkillbeltError('model-unavailable', message);
}
