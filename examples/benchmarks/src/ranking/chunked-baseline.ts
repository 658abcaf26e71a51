import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type FeatureExtractionPipeline, pipeline } from '@huggingface/transformers';
import { cacheDirectory } from '@skillbelt/semantic-index/internal';
import { buildBm25, orderOf, type PlainBm25, type SkillText, scoreBm25 } from './plain-bm25.ts';

// The method of di-framework's ai-utils, on Skillbelt's default model.
const CHUNK_TOKENS = 256;
const OVERLAP_TOKENS = 32;
const BATCH = 32;
const FIRST_CHUNK_WEIGHT = 0.75;
const FUSION_K = 60;

export interface ChunkedIndex {
  skills: { name: string; chunks: Float32Array[] }[];
  keywords: PlainBm25;
}

export function loadBaselineModel(): Promise<FeatureExtractionPipeline> {
  const cache = join(cacheDirectory(), 'models');
  return pipeline('feature-extraction', 'Xenova/all-MiniLM-L6-v2', { dtype: 'q8', cache_dir: cache });
}

function chunksOf({ tokenizer }: FeatureExtractionPipeline, text: string): string[] {
  const tokens = tokenizer.encode(text, { add_special_tokens: false });
  const chunks: string[] = [];
  for (let start = 0; start === 0 || start + OVERLAP_TOKENS < tokens.length; start += CHUNK_TOKENS - OVERLAP_TOKENS) {
    chunks.push(tokenizer.decode(tokens.slice(start, start + CHUNK_TOKENS), { skip_special_tokens: true }));
  }
  return chunks;
}

/** Embeds every chunk of every skill. The file has a JSON line of keywords, then one of base64 vectors for each skill. */
export async function buildChunked(model: FeatureExtractionPipeline, skills: SkillText[], file: string): Promise<void> {
  const bySkill = skills.map(({ text }) => chunksOf(model, text));
  const chunks = bySkill.flat();
  const vectors: string[] = [];
  for (let start = 0; start < chunks.length; start += BATCH) {
    const batch = await model(chunks.slice(start, start + BATCH), { pooling: 'mean', normalize: true });
    for (const vector of batch.tolist() as number[][]) {
      vectors.push(Buffer.from(new Float32Array(vector).buffer).toString('base64'));
    }
  }
  const weighted = skills.map(
    ({ name, description, text }) => `${name} `.repeat(4) + `${description} `.repeat(2) + text,
  );
  const entries = skills.map(({ name, description }, at) => ({
    name,
    description,
    chunks: vectors.splice(0, bySkill[at]?.length),
  }));
  writeFileSync(`${file}.partial`, [buildBm25(weighted), ...entries].map((line) => JSON.stringify(line)).join('\n'));
  renameSync(`${file}.partial`, file);
}

export function openChunked(file: string): ChunkedIndex {
  const [keywords, ...entries] = readFileSync(file, 'utf8')
    .split('\n')
    .map((line) => JSON.parse(line));
  const decode = (vector: string): Float32Array =>
    new Float32Array(new Uint8Array(Buffer.from(vector, 'base64')).buffer);
  return { keywords, skills: entries.map(({ name, chunks }) => ({ name, chunks: chunks.map(decode) })) };
}

function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += (a[at] ?? 0) * (b[at] ?? 0);
  return sum;
}

/** The names of all skills, best first. */
export async function searchChunked(
  model: FeatureExtractionPipeline,
  { skills, keywords }: ChunkedIndex,
  query: string,
): Promise<string[]> {
  const vector = (await model(query, { pooling: 'mean', normalize: true })).data as Float32Array;
  const dense = skills.map(({ chunks }) => {
    const cosines = chunks.map((chunk) => dot(chunk, vector));
    // The 1 keeps a negative cosine in the ranking.
    return 1 + FIRST_CHUNK_WEIGHT * (cosines[0] ?? 0) + (1 - FIRST_CHUNK_WEIGHT) * Math.max(...cosines);
  });
  const fused = skills.map(() => 0);
  for (const order of [orderOf(dense), orderOf(scoreBm25(keywords, query))]) {
    for (const [rank, at] of order.entries()) fused[at] = (fused[at] ?? 0) + 1 / (FUSION_K + rank + 1);
  }
  return orderOf(fused).map((at) => skills[at]?.name ?? '');
}
