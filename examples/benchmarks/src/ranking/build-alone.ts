// Builds the index that the argument describes, so that the time and the peak memory are those of one build.
import { buildSkillsIndex } from '@skillbelt/semantic-index';
import { copyEmbedder } from './copy-embedder.ts';

const { embedsCopies, ...options } = JSON.parse(process.argv[2] ?? '{}');
using embedder = embedsCopies ? copyEmbedder({ scratch: options.workspace }) : undefined;
const start = performance.now();
const { embedded } = await buildSkillsIndex({ ...options, embedder });
console.log(JSON.stringify({ embedded, ms: performance.now() - start, peakMb: process.resourceUsage().maxRSS / 1000 }));
