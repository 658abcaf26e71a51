import { expect, test } from 'vitest';
import { createSkillsAgent, createSkillsToolbox, SkillsAgent } from '../index.ts';
import { activate, call, project, read } from '../project.fixture.ts';
import { scriptedModel } from '../testing/scripted-model.ts';

const task = (prompt, subagent_type) => ({ tool: 'Task', input: { prompt, subagent_type } });

test('a Task has its own history, model and prompt, and neither Task nor AskUserQuestion', async () => {
  const chatModel = scriptedModel([task('Count.'), 'Done.']);
  const helper = scriptedModel([read('a.txt'), 'One line.']);
  const events = [];
  const agent = createSkillsAgent({
    ...project(),
    chatModel,
    askUser: String,
    task: { chatModel: helper, system: 'Be brief.' },
  });
  await agent.chat('A secret.', { onEvent: (event) => events.push(event) });

  expect(helper.requests[0]).toMatchObject({ system: 'Be brief.', user: 'Count.' });
  expect(JSON.stringify(helper.requests[0].options.prompt)).not.toContain('secret');
  expect(
    Object.keys(chatModel.requests[0].tools)
      .filter((name) => !(name in helper.requests[0].tools))
      .sort(),
  ).toEqual(['AskUserQuestion', 'Task']);
  expect(chatModel.requests[1].results).toEqual([{ tool: 'Task', content: 'One line.', isError: false }]);
  expect(events).toContainEqual(
    expect.objectContaining({ type: 'tool-call', name: 'Read', subagent: 'general-purpose' }),
  );
});

test("a Task inherits its parent's limits, and no skill that it activates lifts them", async () => {
  const chatModel = scriptedModel([
    activate('narrow'),
    task('Read it.'),
    activate('wide'),
    read('a.txt'),
    'No.',
    'Done.',
  ]);
  const agent = createSkillsAgent({
    defaultConversationId: 'default',
    ...project({ narrow: 'allowed-tools: Task', wide: 'allowed-tools: Read' }),
    chatModel,
    task: true,
  });
  await agent.chat('Go.');
  expect(chatModel.requests[4].results[1].content).toContain('denied by the skill "narrow"');
  expect(agent.getState().activeSkills).toEqual(['narrow']);
});

test("a Task's prompt cannot start a manual-only skill", async () => {
  const chatModel = scriptedModel([task('/deploy'), 'No.', 'Done.']);
  await createSkillsAgent({ ...project({ deploy: 'disable-model-invocation: true' }), chatModel, task: true }).chat(
    'Go.',
  );
  expect(chatModel.requests[1].user).toBe('/deploy');
});

test('an agent definition is a subagent type with its prompt, tools and model', async () => {
  const files = {
    'agents/finder.md':
      '---\nname: finder\ndescription: Finds files.\ntools: Glob\nmodel: small\n---\nYou find files.\n',
  };
  const chatModel = scriptedModel([task('Find.', 'fnder'), task('Find.', 'finder'), 'Done.']);
  const small = scriptedModel([read('a.txt'), 'Found.']);
  await SkillsAgent.builder(project({}, files))
    .chatModel(chatModel)
    .addAgentsDirectory('agents')
    .task({ models: { small } })
    .build()
    .chat('Go.');

  expect(chatModel.requests[0].tools.Task).toContain('Finds files.');
  expect(chatModel.requests[1].results[0].content).toContain('general-purpose, finder');
  expect(small.requests[0].system).toBe('You find files.');
  expect(small.requests[1].results[0].content).toContain('denied by the subagent type "finder"');
});

test.each([
  ['context: fork', 'context: fork\nallowed-tools: Glob', undefined],
  ['subagent mode', 'allowed-tools: Glob', 'subagent'],
])('with %s a skill and its restriction stay in a subagent', async (_, extra, mode) => {
  const chatModel = scriptedModel([activate('audit'), read('a.txt'), 'All clear.', read('a.txt'), 'Done.']);
  await createSkillsAgent({ ...project({ audit: extra }), chatModel, mode }).chat('Audit this.');

  expect(chatModel.requests[1].user).toMatch(/^Audit this\..*Steps of audit\./s);
  expect(chatModel.requests[2].results[0].isError).toBe(true);
  expect(chatModel.requests[4].results).toMatchObject([
    { content: expect.stringContaining('All clear.') },
    { isError: false },
  ]);
  expect(JSON.stringify(chatModel.requests[4].options.prompt)).not.toContain('Steps of audit.');
});

test('with no model a forking skill is activated in place, and asking for Task is refused', async () => {
  const options = project({ audit: 'context: fork' });
  expect((await call(createSkillsToolbox(options), 'Skill', { skill: 'audit' })).content).toContain('Steps of audit.');
  expect(() => createSkillsToolbox({ ...options, task: true })).toThrow(
    expect.objectContaining({ code: 'model-missing' }),
  );
});

test('a forked skill is bound by a slower activation in the same step', async () => {
  const chatModel = scriptedModel([[activate('audit'), activate('narrow')], read('a.txt'), 'No.', 'Done.']);
  const onActivate = ({ name }) => name === 'narrow' && new Promise((resolve) => setTimeout(resolve, 300));
  await createSkillsAgent({
    ...project({ audit: 'context: fork', narrow: 'allowed-tools: Glob' }),
    chatModel,
    onActivate,
  }).chat('Go.');
  expect(chatModel.requests[2].results[0].content).toContain('denied by the skill "narrow"');
});

test('a forked skill sees what a follow-up refers to, and as Explore it cannot write', async () => {
  const write = { tool: 'Write', input: { file_path: 'new.txt', content: '' } };
  const chatModel = scriptedModel(['Shall I?', activate('audit'), write, 'No.', 'Done.']);
  const agent = createSkillsAgent({
    defaultConversationId: 'default',
    ...project({ audit: 'context: fork\nagent: Explore' }),
    chatModel,
    write: true,
  });
  await agent.chat('Audit a.txt');
  await agent.chat('yes');
  expect(chatModel.requests[2].user).toMatch(/Audit a\.txt.*yes/s);
  expect(chatModel.requests[3].results[0].content).toContain('denied by the subagent type "Explore"');
});

test("the user's message stays in the history when the skill that it starts fails", async () => {
  const conversationMemory = new Map();
  const agent = createSkillsAgent({
    defaultConversationId: 'default',
    ...project({ audit: 'context: fork' }),
    chatModel: scriptedModel([]),
    conversationMemory,
  });
  await expect(agent.chat('/audit now')).rejects.toMatchObject({ code: 'script-ended' });
  expect(conversationMemory.get('default')).toEqual([{ role: 'user', content: '/audit now' }]);
});
