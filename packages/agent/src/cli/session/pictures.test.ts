import { expect, test } from 'vitest';
import { createTree, DOT_PNG } from '#testing';
import { read } from '../../project.fixture.ts';
import { skillbelt } from '../skillbelt.fixture.ts';
import { modelServer } from './model-server.fixture.ts';

const BASE64 = DOT_PNG.toBase64();
const DATA_URL = `data:image/png;base64,${BASE64}`;

async function look(replies, flags) {
  const { url, requests } = await modelServer([read('dot.png'), ...replies]);
  const env = { OPENAI_BASE_URL: url, OPENAI_API_KEY: 'k', ANTHROPIC_BASE_URL: url, ANTHROPIC_API_KEY: 'k' };
  const result = await skillbelt(createTree({ 'dot.png': DOT_PNG }), ['run', 'Look.', ...flags(url)], { env });
  expect(result).toMatchObject({ code: 0, stdout: 'A dot.\n' });
  expect(result.stderr).not.toContain(BASE64);
  return requests.map(({ body }) => body.messages ?? body.input);
}

test.each([
  [
    'Anthropic',
    () => ['--model', 'anthropic/claude-sonnet-4-5'],
    { content: [{ type: 'tool_result', content: [{ type: 'text' }, { type: 'image', source: { data: BASE64 } }] }] },
  ],
  [
    'OpenAI Responses',
    () => ['--model', 'openai/gpt-5'],
    { type: 'function_call_output', output: [{ type: 'input_text' }, { type: 'input_image', image_url: DATA_URL }] },
  ],
  [
    'Chat Completions',
    (url) => ['--base-url', url],
    { role: 'user', content: [{ type: 'text' }, { type: 'image_url', image_url: { url: DATA_URL } }] },
  ],
])('%s gets a picture once, in its own form', async (_, flags, message) => {
  const [, messages] = await look(['A dot.'], flags);
  expect(messages.at(-1)).toMatchObject(message);
  expect(JSON.stringify(messages).split(BASE64)).toHaveLength(2);
});

test('a model whose server refuses pictures is told so, and the turn goes on', async () => {
  const requests = await look([{ status: 400 }, read('dot.png'), 'A dot.'], (url) => ['--base-url', url]);
  expect(requests.map((messages) => JSON.stringify(messages).includes(BASE64))).toEqual([false, true, false, false]);
  expect(requests[2].at(-1)).toMatchObject({ role: 'tool', content: expect.stringContaining('takes no pictures') });
});
