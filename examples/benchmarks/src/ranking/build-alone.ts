// Builds the index that the argument describes, so that the time and the peak memory are those of one build.
import { buildSkillsIndex } from '@skillbelt/semantic-index';
import { cachingEmbedder } from './caching-embedder.ts';

const { cachesVectors, ...options } = JSON.parse(process.argv[2] ?? '{}');
using embedder = cachesVectors ? cachingEmbedder({ scratch: options.workspace }) : undefined;
const start = performance.now();
const { embedded } = await buildSkillsIndex({ ...options, embedder });
console.log(JSON.stringify({ embedded, ms: performance.now() - start, peakMb: process.resourceUsage().maxRSS / 1000 }));
