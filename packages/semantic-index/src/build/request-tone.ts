// Every request in everyday words has a tone, whatever it is about, and a skill with a chatty description attracts them
// all. So the direction of that tone is taken out of each skill's vector.
import { embedChecked, type SkillEmbedder } from '../embedding/embedder.ts';

/** These have no subject, so the tone is all that their vectors have in common. */
const VAGUE_REQUESTS = [
  'Can you help me with this?',
  'I need to get this done today.',
  'We have a problem and nobody knows why.',
  'What should I do next?',
  'Make it better for me.',
  'How do I do that?',
  'Our people keep asking about it.',
  'I want something that works.',
  'Look at this and tell me what you think.',
  'It takes too long and I am tired of it.',
  'Where do I start?',
  'My boss asked me to sort it out.',
];

/** The direction of a request's tone among an embedder's vectors. */
export async function requestTone(embedder: SkillEmbedder, signal?: AbortSignal): Promise<Float32Array> {
  const vectors = await embedChecked(embedder, VAGUE_REQUESTS, { purpose: 'query', signal });
  return vectors.reduce((sum, vector) => sum.map((value, at) => value + (vector[at] ?? 0)));
}

/** `vector` without its part along `tone`. */
export function withoutTone(vector: Float32Array, tone: Float32Array): Float32Array {
  const along = (other: Float32Array): number => tone.reduce((sum, value, at) => sum + value * (other[at] ?? 0), 0);
  const share = along(vector) / along(tone);
  return vector.map((value, at) => value - share * (tone[at] ?? 0));
}
