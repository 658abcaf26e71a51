import { expect, test } from 'vitest';
import { withoutTone } from './request-tone.ts';

test('a vector loses its part along the tone, and keeps the rest', () => {
  expect([...withoutTone(Float32Array.of(3, 1, 5), Float32Array.of(2, 2, 0))]).toEqual([1, -1, 5]);
});
