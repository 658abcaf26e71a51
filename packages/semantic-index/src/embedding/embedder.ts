import { SkillbeltError } from '@skillbelt/policy';
import type { LocalModel } from './local-model.ts';

/** What an embedder is told about one batch of texts. */
export interface EmbedOptions {
  /** Whether the texts describe skills (`document`) or are requests (`query`). */
  purpose: 'document' | 'query';
  /** Stops the embedding. */
  signal?: AbortSignal;
}

/** Turns texts into vectors. `localEmbedder` and `aiSdkEmbedder` make one, and so can you. */
export interface SkillEmbedder {
  /** Names the model and every setting that changes its vectors. */
  readonly id: string;
  /** One vector for each text, all of one length. They need not be normalised. */
  embed(texts: string[], options: EmbedOptions): Promise<readonly ArrayLike<number>[]>;
  /** A digest of the model itself, if that can be computed without loading it. It is then compared in place of `id`. */
  fingerprint?(): Promise<string | undefined>;
  /** The settings of a local model, from which a reader of the index can load the same one. */
  readonly local?: LocalModel;
}

/** What an index records of the model that made its vectors. */
export interface IndexModel {
  /** The embedder's `id`. */
  id: string;
  /** The embedder's fingerprint, if it has one. */
  fingerprint?: string;
  /** The length of each vector. */
  dimensions: number;
  /** The settings of a local model, from which a reader of the index loads the same one. */
  local?: LocalModel;
}

const MAX_DIMENSIONS = 16_000;

/** Whether `embedder` gives the vectors that `model` gave. */
export async function isSameModel(model: IndexModel, embedder: SkillEmbedder): Promise<boolean> {
  const fingerprint = model.fingerprint && (await embedder.fingerprint?.());
  return fingerprint ? fingerprint === model.fingerprint : embedder.id === model.id;
}

/** The unit vectors of `texts`. An answer that would spoil the index is an error. */
export async function embedChecked(
  embedder: SkillEmbedder,
  texts: string[],
  options: EmbedOptions,
): Promise<Float32Array[]> {
  const vectors = await embedder.embed(texts, options);
  const refuse = (fault: string): never => {
    throw new SkillbeltError('embedder-invalid', `The embedder ${embedder.id} returned ${fault}.`);
  };
  if (vectors?.length !== texts.length) refuse(`${vectors?.length ?? 'no'} vectors for ${texts.length} texts`);
  return vectors.map((values) => {
    const vector = new Float32Array(values);
    const norm = Math.sqrt(vector.reduce((sum, value) => sum + value * value, 0));
    if (vector.length === 0 || vector.length > MAX_DIMENSIONS) refuse(`a vector of ${vector.length} dimensions`);
    if (!Number.isFinite(norm)) refuse('a vector that holds something other than finite numbers');
    return norm > 0 ? vector.map((value) => value / norm) : vector;
  });
}

/** The start of `text`. Embedding models read little more, and tokenising the rest takes longer than the model does. */
export function embeddedPart(text: string): string {
  // Half of a surrogate pair is not text, and hosted models refuse it.
  return text.slice(0, 1200).replace(/\p{Surrogate}/gu, '');
}
