import { hash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { localEmbedder, type SkillEmbedder } from '@skillbelt/semantic-index';
import type { SuiteContext } from '../suite.ts';

/** How `catalogOf` begins the name of a copy, as the embedder sees it. */
const COPY_PREFIX = /^n\d+ /;
/** The length of the noise, as a share of the vector's. The model itself moves a renamed copy about this far. */
const NOISE = 0.35;

function withNoise(vector: Float32Array, seed: string): Float32Array {
  const bytes = hash('shake128', seed, { outputEncoding: 'buffer', outputLength: vector.length });
  const noise = Array.from(bytes, (byte) => byte - 127.5);
  const scale = (NOISE * Math.hypot(...vector)) / Math.hypot(...noise);
  return vector.map((value, at) => value + scale * (noise[at] ?? 0));
}

/**
 * Stands in for the default model on a catalog of renamed copies. Each real text is embedded once, and kept in the scratch folder.
 * A copy gets its original's vector with seeded noise, so that no two skills have the same one.
 */
export function copyEmbedder({ scratch }: Pick<SuiteContext, 'scratch'>): SkillEmbedder & Disposable {
  const file = join(scratch, 'real-vectors');
  const model = localEmbedder();
  const known: Map<string, Float32Array> = existsSync(file) ? deserialize(readFileSync(file)) : new Map();
  return {
    ...model,
    async embed(texts, options) {
      const vectors: Float32Array[] = [];
      for (const text of texts) {
        const original = text.replace(COPY_PREFIX, '');
        const vector = known.get(original) ?? new Float32Array((await model.embed([original], options))[0] ?? []);
        known.set(original, vector);
        vectors.push(text === original ? vector : withNoise(vector, text));
      }
      return vectors;
    },
    [Symbol.dispose]: () => writeFileSync(file, serialize(known)),
  };
}
