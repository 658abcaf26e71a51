import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createSkillsAgent, createSkillsToolbox } from '../index.ts';
import { call, project } from '../project.fixture.ts';
import { scriptedModel } from '../testing/scripted-model.ts';

const promptOf = (request) => JSON.stringify(request.options.prompt);
const save = (conversation, text) =>
  call(conversation, 'MemoryCreate', { path: `/memories/${text}.md`, file_text: text });

test('a turn with no conversation id is not kept, and no later turn sees it', async () => {
  const conversationMemory = new Map();
  const chatModel = scriptedModel(['One.', 'Two.']);
  const agent = createSkillsAgent({ ...project(), chatModel, conversationMemory });
  await agent.chat('My card is 4242.');
  await agent.chat('What was said?');
  expect(promptOf(chatModel.requests[1])).not.toContain('4242');
  expect(conversationMemory.size).toBe(0);
});

test("no user continues another's conversation, not even the default one", async () => {
  const chatModel = scriptedModel(['One.', 'Two.', 'Three.']);
  const agent = createSkillsAgent({ ...project(), chatModel, defaultConversationId: 'main' });
  await agent.chat('My card is 4242.', { user: 'ann' });
  await agent.chat('What was said?', { user: 'bob' });
  expect(promptOf(chatModel.requests[1])).not.toContain('4242');
  await agent.chat('Hello.', { user: 'ann', conversationId: 'c' });
  await expect(agent.chat('Hello.', { user: 'bob', conversationId: 'c' })).rejects.toMatchObject({
    code: 'user-mismatch',
  });
});

test('with memories, a conversation that the host names or opens must say whose it is', async () => {
  const options = { ...project(), chatModel: scriptedModel([]), memories: true };
  expect(() => createSkillsToolbox(options).conversation()).toThrow(expect.objectContaining({ code: 'user-required' }));
  await expect(createSkillsAgent(options).chat('Hi.', { conversationId: 'c' })).rejects.toMatchObject({
    code: 'user-required',
  });
});

test.each([{}, { aiIgnore: false as const }, { memories: { directory: 'notes' } }])(
  "with %j, no tool shows a user another's notes",
  async (options) => {
    const folder = options.memories?.directory ?? '.memory';
    const stored = { [`${folder}/.format`]: '1\n', [`${folder}/word-local.md`]: 'word-local', '.aiignore': '!*' };
    const toolbox = createSkillsToolbox({ ...project({}, stored), memories: true, write: true, ...options });
    const users = {
      local: toolbox,
      ann: toolbox.conversation({ user: 'ann' }),
      bob: toolbox.conversation({ user: '../Ann' }),
    };
    await save(users.ann, 'word-ann');
    await save(users.bob, 'word-bob');
    for (const [name, conversation] of Object.entries(users)) {
      const results = await Promise.all([
        call(conversation, 'MemoryView'),
        call(conversation, 'MemoryView', { path: '/memories/..' }),
        call(conversation, 'MemoryView', { path: '/memories/.skillbelt-users' }),
        call(conversation, 'Grep', { pattern: 'word-', path: folder }),
        call(conversation, 'Grep', { pattern: 'word-' }),
        call(conversation, 'Glob', { pattern: '*', path: `${folder}/.skillbelt-users` }),
        call(conversation, 'ListDirectory', { depth: 5 }),
        call(conversation, 'Read', { file_path: `${folder}/word-local.md` }),
      ]);
      const shown = results.flatMap(({ content, isError }) => (isError ? [] : (content.match(/word-\w+/g) ?? [])));
      expect(new Set(shown)).toEqual(new Set([`word-${name}`]));
    }
    expect((await call(toolbox, 'MemoryDelete', { path: '/memories/.skillbelt-users' })).isError).toBe(true);
    expect((await call(toolbox.conversation({ user: 'ann' }), 'MemoryView')).content).toContain('word-ann');
  },
);

test("shared memories are the local user's", async () => {
  const options = project();
  const toolbox = createSkillsToolbox({ ...options, memories: { shared: true } });
  await save(toolbox.conversation({ user: 'ann' }), 'word');
  expect((await call(toolbox.conversation(), 'MemoryView')).content).toContain('word.md');
  expect(existsSync(join(options.workspace, '.memory/word.md'))).toBe(true);
});
