import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { HeadAndTail } from './head-and-tail.ts';
import { formatBytes } from './truncate.ts';

const collect = (chunks) => {
  const output = new HeadAndTail(20);
  for (const chunk of chunks) output.add(Buffer.from(chunk));
  return output.text();
};

test('the first and last bytes are kept, however the stream is cut up', async () => {
  await fc.assert(
    fc.property(fc.array(fc.string()), (chunks) => {
      const all = chunks.join('');
      expect(collect(chunks)).toBe(
        all.length <= 20
          ? all
          : `${all.slice(0, 10)}\n[… ${formatBytes(all.length - 20)} left out …]\n${all.slice(-10)}`,
      );
    }),
  );
});

test('no character is cut in two', () => {
  expect(collect(['€'.repeat(6)])).toBe('€'.repeat(6));
  expect(collect(['€'.repeat(10)])).toMatch(/^€€€\n.*\n€€€$/);
});
