import type { CatalogSkill } from '@skillbelt/discovery';
import { SkillbeltError } from '@skillbelt/policy';
import { embedChecked, embeddedPart, type IndexModel, type SkillEmbedder } from '../embedding/embedder.ts';
import { quantize } from '../vectors/vectors.ts';
import { summaryOf } from './summary.ts';
import type { VectorJournal } from './vector-journal.ts';

export interface EmbedSkillsOptions {
  journal?: VectorJournal;
  batchSize?: number;
  onProgress?: (completed: number, total: number) => void;
  signal?: AbortSignal;
}

export interface EmbeddedSkills {
  /** In the order of the skills. */
  vectors: (Int8Array | undefined)[];
  /** How many the journal did not have. */
  embedded: number;
  /** Absent if there was no skill. */
  model?: IndexModel;
}

/** One vector for each skill, from its name and what it says it is for. */
export async function embedSkills(
  embedder: SkillEmbedder,
  skills: CatalogSkill[],
  { journal, batchSize = 64, onProgress, signal }: EmbedSkillsOptions = {},
): Promise<EmbeddedSkills> {
  let fingerprint = await embedder.fingerprint?.();
  const entries = skills.map((skill) => {
    const text = embeddedPart(`${skill.name.replaceAll('-', ' ')}: ${summaryOf(skill)}`);
    return { text, vector: journal?.get(text, fingerprint) };
  });
  const missing = entries.filter(({ vector }) => !vector);
  for (let start = 0; start < missing.length; start += batchSize) {
    signal?.throwIfAborted();
    const batch = missing.slice(start, start + batchSize);
    const texts = batch.map(({ text }) => text);
    const vectors = await embedChecked(embedder, texts, { purpose: 'document', signal });
    const done = batch.map((entry, at) => Object.assign(entry, { vector: quantize(vectors[at] as Float32Array) }));
    // A model that had to be downloaded has a fingerprint only now.
    fingerprint ??= await embedder.fingerprint?.();
    journal?.add(done, fingerprint);
    onProgress?.(skills.length - missing.length + start + batch.length, skills.length);
  }

  const vectors = entries.map(({ vector }) => vector);
  const dimensions = vectors[0]?.length;
  if (dimensions === undefined) return { vectors, embedded: 0 };
  if (vectors.some((vector) => vector?.length !== dimensions)) {
    journal?.remove();
    throw new SkillbeltError('embedder-invalid', `The embedder ${embedder.id} gave vectors of different lengths.`);
  }
  const { id, local } = embedder;
  return { vectors, embedded: missing.length, model: { id, fingerprint, dimensions, local } };
}
