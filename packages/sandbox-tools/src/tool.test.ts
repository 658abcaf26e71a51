import { expect, test } from 'vitest';
import { z } from 'zod';
import { defineTool } from './tool.ts';

const halve = defineTool({
  name: 'Halve',
  description: 'Halves an even number.',
  inputSchema: z.object({ value: z.number() }),
  run({ value }) {
    if (value % 2) throw new Error('Give an even number.');
    return String(value / 2);
  },
});

test('a string from the tool is a success', async () => {
  expect(await halve.execute({ value: 4 })).toEqual({ content: '2', isError: false });
});

test('invalid input is an error result that names the field', async () => {
  expect(await halve.execute({ value: '4' })).toMatchObject({
    isError: true,
    content: expect.stringContaining('value'),
  });
});

test('what the tool throws is an error result', async () => {
  expect(await halve.execute({ value: 3 })).toEqual({ content: 'Give an even number.', isError: true });
});

test('an aborted call does not run', async () => {
  const result = await halve.execute({ value: 4 }, { signal: AbortSignal.abort() });
  expect(result).toEqual({ content: 'Halve was aborted.', isError: true });
});
