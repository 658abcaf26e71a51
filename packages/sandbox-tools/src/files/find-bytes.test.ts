import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { findBytes } from './find-bytes.ts';

test('it finds what indexOf finds, with and without overlap', async () => {
  const unit = fc.constantFrom('a', 'b', 'a'.repeat(20));
  const texts = [
    fc.string({ unit, maxLength: 60, size: 'max' }),
    fc.string({ unit, minLength: 1, maxLength: 5 }),
  ] as const;
  const property = fc.asyncProperty(...texts, fc.boolean(), async (text, needle, overlap) => {
    const starts: number[] = [];
    for (let at = text.indexOf(needle); at >= 0; at = text.indexOf(needle, at + (overlap ? 1 : needle.length)))
      starts.push(at);
    expect(await findBytes(Buffer.from(text), Buffer.from(needle), { limit: Infinity, overlap })).toEqual(starts);
  });
  await fc.assert(property);
});

test('a long near miss in repetitive data ends', async () => {
  const run = 'a'.repeat(50_000);
  expect(await findBytes(Buffer.alloc(10e6, 'a'), Buffer.from(`${run}b${run}`), { limit: 1 })).toEqual([]);
});
