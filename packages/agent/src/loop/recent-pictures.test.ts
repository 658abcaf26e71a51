import { toAiSdkOutput } from '@skillbelt/sandbox-tools/ai-sdk';
import { expect, test } from 'vitest';
import { trimHistory } from './trim-history.ts';

function historyWith(pictures, characters) {
  const exchanges = Array.from({ length: pictures }, (_, index) => {
    const call = { toolCallId: `call-${index}`, toolName: 'Read' };
    const media = [{ mediaType: 'image/png', data: 'A'.repeat(characters) }];
    const output = toAiSdkOutput({ content: 'A picture.', isError: false, media });
    return [
      { role: 'assistant', content: [{ type: 'tool-call', ...call, input: {} }] },
      { role: 'tool', content: [{ type: 'tool-result', ...call, output }] },
    ];
  });
  return [{ role: 'user', content: 'Look.' }, ...exchanges.flat()];
}

const trim = (history, budget = 120_000) => trimHistory(history, { budget, toolName: 'Skill', active: [] });
const kept = (messages) =>
  messages.filter(({ role }) => role === 'tool').map(({ content }) => content[0].output.value[1].type === 'file');

test('a picture counts as a picture, not as its base64', () => {
  const history = historyWith(3, 2_000_000);
  expect(trim(history)).toBe(history);
  expect(kept(trim(history, 3000))).toEqual([true]);
});

test('the oldest pictures go when a request would be too large', () => {
  expect(kept(trim(historyWith(5, 4_000_000)))).toEqual([false, false, true, true, true]);
  expect(kept(trim(historyWith(45, 100))).filter(Boolean).length).toBeLessThan(30);
});
