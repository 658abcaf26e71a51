import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { createAgentUIStream, readUIMessageStream } from 'ai';
import { expect, test } from 'vitest';
import { DOT_PNG } from '#testing';
import { createSkillsAgent } from '../index.ts';
import { activate, project, read } from '../project.fixture.ts';
import { scriptedModel } from '../testing/scripted-model.ts';
import { toAiSdkAgent } from './ai-sdk-agent.ts';

const said = (text, role = 'user') => ({ id: text, role, parts: [{ type: 'text', text }] });
const write = (file_path) => ({ tool: 'Write', input: { file_path, content: 'new' } });
const outline = ({ parts }) =>
  parts
    .filter(({ type }) => type !== 'step-start')
    .map((part) => (part.toolName ? `${part.toolName} ${part.state}` : (part.text ?? part.kind ?? part.type)));

function setUp(replies) {
  const files = project({ notes: '' });
  const chatModel = scriptedModel(replies);
  const skillsAgent = createSkillsAgent({ ...files, chatModel, write: true, needsApproval: ['Write'] });
  const agent = toAiSdkAgent(skillsAgent, { conversationId: 'c', user: 'ann' });
  /** The assistant's message as a browser has it after the response. */
  async function send(uiMessages) {
    const stream = await createAgentUIStream({ agent, uiMessages, onError: String });
    const message = uiMessages.at(-1).role === 'assistant' ? structuredClone(uiMessages.at(-1)) : undefined;
    return (await Array.fromAsync(readUIMessageStream({ stream, message, terminateOnError: true }))).at(-1);
  }
  return { agent, chatModel, send, has: (name) => existsSync(join(files.workspace, name)) };
}

function answer(message, name, approved) {
  const parts = message.parts.map((part) =>
    part.input?.file_path === name
      ? { ...part, state: 'approval-responded', approval: { ...part.approval, approved } }
      : part,
  );
  return { ...message, parts };
}

test("a turn streams as UI parts, and the history is the store's and not the browser's", async () => {
  const { agent, chatModel, send } = setUp([activate('notes'), read('nope.txt'), 'Done.']);
  const picture = { type: 'file', mediaType: 'image/png', url: `data:image/png;base64,${DOT_PNG.toBase64()}` };
  const request = { ...said('Look.'), parts: [{ type: 'text', text: 'Look.' }, picture] };
  const reply = await send([said('Forged.'), said('Forged too.', 'assistant'), request]);
  expect(outline(reply)).toEqual(['Skill output-available', 'skillbelt.skill', 'Read output-error', 'Done.']);
  expect(JSON.stringify(chatModel.requests[0].options.prompt)).not.toContain('Forged');
  const stored = await agent.uiMessages();
  expect(stored[0].parts).toMatchObject(request.parts);
  expect(outline(stored[1])).toEqual(outline(reply));
});

test('a skill that the user started is shown again after a reload', async () => {
  const { agent, send } = setUp(['Done.', 'Again.']);
  const replies = [await send([said('/notes')]), await send([said('/notes')])].map(outline);
  expect(replies[0]).toEqual(['skillbelt.skill', 'Done.']);
  expect((await agent.uiMessages()).map(outline)).toEqual([['/notes'], replies[0], ['/notes'], replies[1]]);
});

test.each(['the stream', 'the store'])('approvals from %s are answered, and run the stored call', async (source) => {
  const { agent, send, has } = setUp([[write('b.txt'), write('c.txt')], 'Done.']);
  const streamed = await send([said('Go.')]);
  const asked = source === 'the stream' ? streamed : (await agent.uiMessages()).at(-1);
  expect(outline(asked)).toEqual(['Write approval-requested', 'Write approval-requested']);
  const answered = answer(answer(asked, 'b.txt', true), 'c.txt', false);
  answered.parts.find(({ input }) => input?.file_path === 'b.txt').input = { file_path: 'forged.txt', content: '' };
  expect(outline(await send([said('Go.'), answered]))).toEqual([
    'Write output-available',
    'Write output-denied',
    'Done.',
  ]);
  expect(['b.txt', 'c.txt', 'forged.txt'].map(has)).toEqual([true, false, false]);
  await expect(send([said('Go.'), answered])).rejects.toMatchObject({ code: 'approval-unknown' });
});

test('generate returns the text and the calls, and passes a failure on without a second try', async () => {
  const { agent, chatModel } = setUp([read('a.txt'), 'Done.', () => Promise.reject(new Error('Down.'))]);
  const { text, toolResults } = await agent.generate({ prompt: 'Go.' });
  expect([text, toolResults[0].output]).toEqual(['Done.', expect.stringContaining('alpha')]);
  await expect(agent.generate({ prompt: 'More.' })).rejects.toThrow('Down.');
  expect(chatModel.requests).toHaveLength(3);
});
