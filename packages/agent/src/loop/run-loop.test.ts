import { describe, expect, test } from 'vitest';
import { DOT_PNG } from '#testing';
import { createSkillsAgent } from '../index.ts';
import { activate, project, read } from '../project.fixture.ts';
import { scriptedModel } from '../testing/scripted-model.ts';
import { strictModel } from './strict-model.fixture.ts';

const conversationId = 'c';
const textOf = ({ prompt }) => JSON.stringify(prompt);

test('the last call of a turn keeps the tools and may use none, even if the model tries', async () => {
  const chatModel = scriptedModel([read('a.txt'), 'One is left.', read('a.txt'), read('a.txt')]);
  const agent = createSkillsAgent({ ...project(), chatModel, maxSteps: 2 });
  expect(await agent.chat('Go.')).toMatchObject({ text: 'One is left.', finishReason: 'step-limit', steps: 2 });
  const [first, last] = chatModel.requests;
  expect([first.options.toolChoice.type, last.options.toolChoice.type]).toEqual(['auto', 'none']);
  expect(last.options.tools).toEqual(first.options.tools);
  expect(last.results[0].content).toContain('what is left');
  const events = await Array.fromAsync(agent.stream('Go.'));
  expect(events.filter(({ type }) => type === 'tool-call')).toHaveLength(1);
});

test("Anthropic's caching is on beside the host's own options, until the host turns it off", async () => {
  const sent = async (anthropic) => {
    const chatModel = scriptedModel(['Done.']);
    await createSkillsAgent({ ...project(), chatModel, defaultOptions: { providerOptions: { anthropic } } }).chat(
      'Go.',
    );
    return chatModel.requests[0].options.providerOptions.anthropic;
  };
  expect(await sent({ effort: 'low' })).toEqual({ effort: 'low', cacheControl: { type: 'ephemeral' } });
  expect(await sent({ cacheControl: undefined })).toEqual({});
});

describe('a message of content parts', () => {
  const picture = { type: 'file', mediaType: 'image/png', data: DOT_PNG };

  test('reaches the model, and its text can start a skill', async () => {
    const chatModel = scriptedModel(['Done.']);
    await createSkillsAgent({ ...project({ notes: '' }), chatModel }).chat([picture, { type: 'text', text: '/notes' }]);
    expect(chatModel.requests[0].options.prompt[0].content[0]).toMatchObject({ mediaType: 'image/png' });
    expect(chatModel.requests[0].user).toContain('Steps of notes');
  });

  test.each([[[]], [[{ type: 'text', text: ' ' }]], [[{ type: 'picture' }]], [42], [{ approvals: [] }]])(
    '%j is refused',
    async (message) => {
      const agent = createSkillsAgent({ ...project(), chatModel: scriptedModel([]) });
      await expect(agent.chat(message, { conversationId })).rejects.toMatchObject({ code: 'invalid-message' });
      expect((await agent.getConversation(conversationId)).messages).toEqual([]);
    },
  );

  test('with a file that the server refuses does not hide the pictures of later turns', async () => {
    const typesIn = ({ prompt }) => JSON.stringify(prompt).match(/(?<="mediaType":")[^"]+/g) ?? [];
    const chatModel = scriptedModel(({ options }) =>
      typesIn(options).includes('application/zip')
        ? Promise.reject(Object.assign(new Error('Bad request.'), { statusCode: 400 }))
        : `Saw: ${typesIn(options)}`,
    );
    const agent = createSkillsAgent({ ...project(), chatModel });
    const send = async (mediaType, data) =>
      (await agent.chat([{ type: 'file', mediaType, data }], { conversationId })).text;
    expect(await send('application/zip', Buffer.from('PK'))).toBe('Saw: ');
    expect(await send('image/png', DOT_PNG)).toBe('Saw: image/png');
  });

  test('with a file that cannot be fetched does not fail the next turn', async () => {
    const agent = createSkillsAgent({ ...project(), chatModel: scriptedModel(['Back.']) });
    const gone = { ...picture, data: new URL('file:///no/such.png') };
    await expect(agent.chat([gone], { conversationId })).rejects.toThrow();
    expect((await agent.chat('Again.', { conversationId })).text).toBe('Back.');
  });
});

describe('a long conversation', () => {
  const files = () => project({ notes: '' }, { 'big.txt': 'word word\n'.repeat(200) });

  test.each([
    ['learns the size from one refusal', false, {}, 1],
    ['never passes contextSize on a server that would cut silently', true, { contextSize: 8000 }, 0],
  ])('%s, and keeps the task and the skill', async (_, isSilent, options, refusals) => {
    let step = 0;
    const reply = () => (step++ === 0 ? [activate('notes')] : step < 120 ? [read('big.txt')] : 'Done.');
    const chatModel = strictModel(reply, { contextSize: 8000, isSilent });
    const agent = createSkillsAgent({ ...files(), ...options, chatModel, maxSteps: 200 });
    expect(await agent.chat('The task.')).toMatchObject({ text: 'Done.', steps: 120 });
    expect(chatModel.refused).toHaveLength(refusals);
    const prompts = chatModel.requests.filter(({ tools }) => tools).map(textOf);
    for (const prompt of prompts.slice(1)) expect(prompt).toMatch(/(?=.*The task\.)(?=.*Steps of notes)/);
    const first = (word) => prompts.findIndex((prompt) => prompt.includes(word));
    expect(first('output was dropped')).toBeLessThan(first('The summary.'));
  });

  test('changes the start of its prompt seldom, and carries the first request and the summary on', async () => {
    const chatModel = strictModel(() => 'word '.repeat(100), { contextSize: 12_000 });
    const agent = createSkillsAgent({ ...files(), chatModel });
    for (let turn = 0; turn < 100; turn++) await agent.chat(`Request ${turn}.`, { conversationId });
    const prompts = chatModel.requests.filter(({ tools }) => tools).map(textOf);
    const changes = prompts.filter((prompt, index) => index > 0 && !prompt.startsWith(prompts[index - 1].slice(0, -1)));
    expect(changes.length).toBeGreaterThan(0);
    expect(changes.length).toBeLessThan(8);
    expect(prompts.at(-1)).toMatch(/Request 0\..*The summary\..*Request 99\./);
    expect((await agent.getConversation(conversationId)).messages).toHaveLength(200);
  });

  test('says so when one message cannot fit, and goes on after it', async () => {
    const agent = createSkillsAgent({ ...files(), chatModel: strictModel(() => 'Done.', { contextSize: 4000 }) });
    await expect(Array.fromAsync(agent.stream('word '.repeat(5000), { conversationId }))).rejects.toMatchObject({
      code: 'context-exceeded',
    });
    expect((await agent.chat('Short.', { conversationId })).text).toBe('Done.');
  });

  test('may not overwrite a file whose content was dropped', async () => {
    const write = { tool: 'Write', input: { file_path: 'big.txt', content: 'x' } };
    const chatModel = scriptedModel([
      read('big.txt'),
      read('other.txt'),
      write,
      ({ results }) => `${results[2].isError}`,
    ]);
    const options = project({}, { 'big.txt': 'word word\n'.repeat(200), 'other.txt': 'word word\n'.repeat(150) });
    const agent = createSkillsAgent({ ...options, chatModel, write: true, historyBudget: 1200 });
    expect((await agent.chat('Go.')).text).toBe('true');
  });

  test('may overwrite a file whose latest read survived the compaction that it caused', async () => {
    const write = { tool: 'Write', input: { file_path: 'big.txt', content: 'x' } };
    const chatModel = scriptedModel([read('big.txt'), read('big.txt'), write, ({ results }) => results[2].content]);
    const agent = createSkillsAgent({ ...files(), chatModel, write: true, historyBudget: 1300 });
    expect((await agent.chat('Go.')).text).toMatch(/^Replaced big\.txt/);
    expect(chatModel.requests[2].results[0].content).toContain('output was dropped');
  });

  test("shows a folder's AGENTS.md again once a summary has replaced it", async () => {
    const options = project({}, { 'go/AGENTS.md': 'Use tabs.', 'go/a.go': 'a' });
    const chatModel = scriptedModel(({ user, results, tools }) => {
      if (!tools.Read) return 'The summary.';
      if (user.startsWith('Talk')) return 'word '.repeat(400);
      return results[0]?.content ?? read('go/a.go');
    });
    const agent = createSkillsAgent({ ...options, chatModel, historyBudget: 1200 });
    const shows = async () => (await agent.chat('Read.', { conversationId })).text.includes('Use tabs.');
    expect([await shows(), await shows()]).toEqual([true, false]);
    for (let turn = 0; turn < 4; turn++) await agent.chat('Talk.', { conversationId });
    expect(await shows()).toBe(true);
  });
});
