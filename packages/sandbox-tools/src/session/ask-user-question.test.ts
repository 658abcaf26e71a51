import { expect, test } from 'vitest';
import { askUserQuestionTool } from './ask-user-question.ts';

const questions = [
  { question: 'Which?', options: [{ label: 'A' }, { label: 'B' }], multiSelect: true },
  { question: 'Why?' },
];

test.each([[[['A', 'B']]], [{ 'Which?': 'A, B' }]])('the answers %j reach the model', async (answers) => {
  const { content } = await askUserQuestionTool({ askUser: async () => answers }).execute({ questions });
  expect(content).toBe('Q: Which?\nA: A, B\n\nQ: Why?\nA: (no answer)');
});

test('an abort ends the wait for a handler that never answers', async () => {
  const controller = new AbortController();
  const tool = askUserQuestionTool({ askUser: () => new Promise(() => undefined) });
  const result = tool.execute({ questions }, { signal: controller.signal });
  controller.abort();
  expect((await result).content).toBe('AskUserQuestion was aborted.');
});
