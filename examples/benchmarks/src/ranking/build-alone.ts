// Builds the index that the argument describes, so that the time and the peak memory are those of one build.
import { buildSkillsIndex } from '@skillbelt/semantic-index';

const start = performance.now();
const { embedded } = await buildSkillsIndex(JSON.parse(process.argv[2] ?? '{}'));
console.log(JSON.stringify({ embedded, ms: performance.now() - start, peakMb: process.resourceUsage().maxRSS / 1000 }));
