import { setImmediate } from 'node:timers/promises';

const PREFIX_BYTES = 32;
const STEPS_PER_TURN = 1 << 18;

/**
 * The first `limit` places where `needle` starts, by Knuth, Morris and Pratt. `Buffer.indexOf` takes minutes for a long
 * needle in repetitive data, so it only skips to where the needle's first bytes are.
 */
export async function findBytes(
  content: Buffer,
  needle: Buffer,
  { limit, overlap = false }: { limit: number; overlap?: boolean },
): Promise<number[]> {
  const fallback = new Uint32Array(needle.length + 1);
  const extend = (length: number, byte: number | undefined): number => {
    let matched = length;
    while (matched > 0 && needle[matched] !== byte) matched = fallback[matched] ?? 0;
    return needle[matched] === byte ? matched + 1 : 0;
  };
  for (let at = 1; at < needle.length; at++) fallback[at + 1] = extend(fallback[at] ?? 0, needle[at]);

  const prefix = needle.subarray(0, PREFIX_BYTES);
  const starts: number[] = [];
  for (let at = 0, matched = 0, steps = 1; at < content.length && starts.length < limit; at++, steps++) {
    if (matched === 0) at = content.indexOf(prefix, at);
    if (at < 0) break;
    matched = extend(matched, content[at]);
    if (matched === needle.length) {
      starts.push(at + 1 - matched);
      matched = overlap ? (fallback[matched] ?? 0) : 0;
    }
    if (steps % STEPS_PER_TURN === 0) await setImmediate();
  }
  return starts;
}
