import { toAiSdkTools } from '@skillbelt/sandbox-tools/ai-sdk';
import { generateText, stepCountIs, streamText } from 'ai';
import { expect, test } from 'vitest';
import { SDK_LOOPS } from '../../../sandbox-tools/src/adapters/sdk-loops.fixture.ts';
import { SkillsToolbox } from '../index.ts';
import { activate, project, read } from '../project.fixture.ts';
import { scriptedModel } from '../testing/scripted-model.ts';

const builder = () => SkillsToolbox.builder(project({ narrow: 'allowed-tools: Glob' }));
const STEPS = [read('a.txt'), activate('narrow'), read('a.txt')];
/** Free at first, given the instructions in full, and then restricted. */
const FRESH = [/alpha/, /Steps of narrow/, /denied/].map((text) => expect.stringMatching(text));

test.each(['AI SDK', 'OpenAI Agents', 'LangChain', 'Anthropic'])(
  'two runs on %s do not affect each other',
  async (sdk) => {
    const tools = builder().buildTools();
    const steps = STEPS.map(({ tool, input }) => ({ name: tool, input }));
    for (let run = 0; run < 2; run++) {
      expect((await SDK_LOOPS[sdk](tools, steps)).results.map((result) => JSON.stringify(result))).toEqual(FRESH);
    }
  },
);

async function results(tools, { generate = generateText, ...settings }) {
  const model = scriptedModel([...STEPS, 'Done.']);
  await (await generate({ model, tools, stopWhen: stepCountIs(9), ...settings })).text;
  return model.requests.at(-1).results.map(({ content }) => content);
}

test.each([
  ['a prompt', { prompt: 'Go.' }],
  ['a stream', { prompt: 'Go.', generate: streamText }],
  ['the very same messages', { messages: [{ role: 'user', content: 'Go.' }] }],
  [
    'messages that each step copies',
    { prompt: 'Go.', prepareStep: ({ messages }) => ({ messages: structuredClone(messages) }) },
  ],
])('tools that are converted once keep runs with %s apart', async (_, settings) => {
  const tools = toAiSdkTools(builder().buildTools());
  expect([await results(tools, settings), await results(tools, settings)]).toEqual([FRESH, FRESH]);
});

test('runs at the same time are kept apart too', async () => {
  const tools = toAiSdkTools(builder().buildTools());
  expect(await Promise.all([1, 2].map(() => results(tools, { prompt: 'Go.' })))).toEqual([FRESH, FRESH]);
});

test('once the host begins turns, the runs are one conversation', async () => {
  const { tools, beginTurn } = builder().build();
  await beginTurn('/narrow');
  expect((await results(toAiSdkTools(tools), { prompt: 'Go.' })).join()).toMatch(
    /denied.*already in this conversation/s,
  );
});
