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
  expect(await halve.execute({ value: 'four' })).toMatchObject({
    isError: true,
    content: expect.stringContaining('value'),
  });
});

test('what the tool throws is an error result', async () => {
  expect(await halve.execute({ value: 3 })).toEqual({
    content: 'Give an even number.',
    isError: true,
    details: { code: 'tool-failed' },
  });
});

test('an aborted call does not run', async () => {
  const result = await halve.execute({ value: 4 }, { signal: AbortSignal.abort() });
  expect(result).toEqual({ content: 'Halve was aborted.', isError: true, details: { code: 'aborted' } });
});

const echo = defineTool({
  name: 'Echo',
  description: 'Returns its input.',
  inputSchema: z.object({
    text: z.string().max(5).optional(),
    count: z.int().optional(),
    loud: z.boolean().optional(),
    items: z.array(z.object({ size: z.number() })).optional(),
  }),
  run: (input) => JSON.stringify(input),
});

test.each([
  [
    { count: '2', loud: 'False', text: '2' },
    { count: 2, loud: false, text: '2' },
  ],
  [{ count: null, loud: '', text: null, other: null, description: 'A remark.' }, {}],
  [{ items: '[{"size":"1.5"}]' }, { items: [{ size: 1.5 }] }],
  ['{"text":"null"}', { text: 'null' }],
  [undefined, {}],
])('%j is read as %j', async (input, meant) => {
  expect(JSON.parse((await echo.execute(input)).content)).toEqual(meant);
});

test.each([
  [{ cuont: 1 }, 'Unknown input "cuont". Did you mean "count"?'],
  [{ items: [{ size: 1, colour: 'red' }] }, 'Unknown input "colour"'],
  [JSON.parse('{"__proto__":{"count":1}}'), 'Unknown input "__proto__"'],
  [{ count: '2.5' }, 'count'],
  [{ loud: 'maybe' }, 'loud'],
  [{ text: 'past the limit' }, 'text'],
])('%j is refused with %s', async (input, cause) => {
  expect(await echo.execute(input)).toMatchObject({
    content: expect.stringContaining(cause),
    details: { code: 'invalid-input' },
  });
});

test('a lone surrogate never reaches the model', async () => {
  const cut = defineTool({ name: 'Cut', description: '', inputSchema: z.object({}), run: () => '😀'.slice(0, 1) });
  expect((await cut.execute({})).content).toBe('\uFFFD');
});
