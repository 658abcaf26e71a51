import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { createSkillsAgent, defineTool } from '../index.ts';
import { activate, project, read } from '../project.fixture.ts';
import { brokenRules, strictModel } from './strict-model.fixture.ts';

const HALF = '\ud83d';
const CALLS = {
  small: [read('a.txt')],
  large: [read('big.txt'), read('big.txt')],
  skill: [activate('notes')],
  odd: [{ tool: 'Nope', input: { text: HALF } }],
  waiting: [{ tool: 'Glob', input: { pattern: '*' } }, read('a.txt')],
  abortInTool: [read('a.txt'), { tool: 'Abort', input: {} }],
};
const TEXTS = { text: `Done ${HALF}`, long: 'word '.repeat(600), blank: '\n' };

const turns = fc.array(
  fc.record({
    replies: fc.array(fc.constantFrom(...Object.keys({ ...CALLS, ...TEXTS }), 'fail', 'abortInModel'), {
      maxLength: 6,
    }),
    streams: fc.boolean(),
    approves: fc.option(fc.boolean()),
    system: fc.constantFrom('One.', 'One.', 'One.', `Two ${HALF}`),
  }),
  { minLength: 3, maxLength: 10 },
);

test('every history that is sent is valid, wherever a conversation is interrupted', async () => {
  const files = project({ notes: '' }, { 'big.txt': 'word word\n'.repeat(300) });
  const seen = new Set();
  await fc.assert(
    fc.asyncProperty(turns, async (turns) => {
      let replies = [];
      let stop = new AbortController();
      const abort = () => stop.abort(new Error('Interrupted.'));
      const chatModel = strictModel(
        () => {
          const reply = replies.shift() ?? 'text';
          if (reply === 'abortInModel') abort();
          return CALLS[reply] ?? TEXTS[reply] ?? Promise.reject(new Error('Interrupted.'));
        },
        { contextSize: 4000 },
      );
      const aborting = defineTool({
        name: 'Abort',
        description: HALF,
        inputSchema: z.object({}),
        run: () => `${abort()}`,
      });
      const options = {
        ...files,
        chatModel,
        extraTools: [aborting],
        needsApproval: ['Glob'],
        maxSteps: 5,
        grep: false,
        conversationMemory: new Map(),
      };

      for (const turn of turns) {
        await using agent = createSkillsAgent({ ...options, system: turn.system });
        replies = [...turn.replies];
        stop = new AbortController();
        const { approvals } = await agent.getConversation('c');
        const answers = approvals.map(({ id }) => ({ id, approved: turn.approves }));
        const message = answers.length > 0 && turn.approves !== null ? { approvals: answers } : `Go ${HALF}`;
        const chat = { conversationId: 'c', signal: stop.signal };
        const ending = await (turn.streams
          ? Array.fromAsync(agent.stream(message, chat)).then((events) => events.at(-1))
          : agent.chat(message, chat)
        ).then(
          ({ finishReason }) => finishReason,
          ({ message }) => message,
        );
        expect(['stop', 'step-limit', 'approval-pending', 'Interrupted.']).toContain(ending);
        seen.add(ending);
      }
      expect(chatModel.requests.flatMap(brokenRules)).toEqual([]);
      for (const word of ['"reasoning"', 'output was dropped', 'The summary.'])
        if (JSON.stringify(chatModel.requests).includes(word)) seen.add(word);
    }),
    { numRuns: fc.readConfigureGlobal().numRuns / 4 },
  );
  expect(seen.size).toBe(7);
});
