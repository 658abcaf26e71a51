import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { tool, validateModelMessages } from 'ai';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { writeTree } from '#testing';
import { createSkillsAgent, defineTool, SkillsAgent } from '../index.ts';
import { activate, names, project, read, skillsTree } from '../project.fixture.ts';
import { scriptedModel } from '../testing/scripted-model.ts';

const promptOf = (request) => JSON.stringify(request.options.prompt);

async function viaStream(agent, message, options) {
  const events = await Array.fromAsync(agent.stream(message, options));
  return events.at(-1);
}

describe.each([
  ['chat', (agent, message, options) => agent.chat(message, options)],
  ['stream', viaStream],
])('%s', (_, send) => {
  test('activates a skill, reads a file and answers, with events in order', async () => {
    const chatModel = scriptedModel([
      activate('notes'),
      read('a.txt'),
      ({ results }) => `It says ${results[1].content}`,
    ]);
    const events = [];
    const agent = SkillsAgent.builder(project({ notes: '' }))
      .chatModel(chatModel)
      .build();
    const result = await send(agent, 'Go.', { onEvent: (event) => events.push(event) });
    expect(result).toMatchObject({
      text: expect.stringContaining('alpha'),
      skills: ['notes'],
      steps: 3,
      finishReason: 'stop',
    });
    expect(events.map(({ type }) => type).join(' ')).toBe(
      'tool-call skill tool-result step tool-call tool-result step text step',
    );
  });

  test('stops at the step limit, and can go on', async () => {
    const agent = createSkillsAgent({
      ...project(),
      chatModel: scriptedModel([read('a.txt'), read('a.txt'), 'Done.']),
      maxSteps: 2,
    });
    expect(await send(agent, 'Go.')).toMatchObject({ finishReason: 'step-limit', steps: 2 });
    expect(await send(agent, 'Go on.')).toMatchObject({ finishReason: 'stop', text: 'Done.' });
  });

  test('tells the model and the host of an unknown tool and of invalid input', async () => {
    const chatModel = scriptedModel([[{ tool: 'Nope' }, { tool: 'Read', input: { path: 1 } }], 'Sorry.']);
    const failed = [];
    await send(createSkillsAgent({ ...project(), chatModel }), 'Go.', {
      onEvent: (event) => event.isError && failed.push(event.name),
    });
    expect(failed.toSorted()).toEqual(['Nope', 'Read']);
    expect(chatModel.requests[1].results.map(({ isError }) => isError)).toEqual([true, true]);
  });

  test('leaves a usable history, with what was done, when aborted in a tool', async () => {
    const stop = new AbortController();
    const run = (_, { signal }) =>
      new Promise((_, reject) => {
        signal.addEventListener('abort', reject);
        stop.abort(new Error('Enough.'));
      });
    const hang = defineTool({ name: 'Hang', description: 'Hangs.', inputSchema: z.object({}), run });
    const conversationMemory = new Map();
    const chatModel = scriptedModel([read('a.txt'), { tool: 'Hang' }, 'Back.']);
    const agent = createSkillsAgent({
      defaultConversationId: 'default',
      ...project(),
      chatModel,
      conversationMemory,
      extraTools: [hang],
    });

    await expect(send(agent, 'Go.', { signal: stop.signal })).rejects.toThrow('Enough.');
    expect(validateModelMessages({ messages: conversationMemory.get('default') }).valid).toBe(true);
    expect((await send(agent, 'Again.')).text).toBe('Back.');
    expect(chatModel.requests[2].options.prompt.map(({ role }) => role).join(' ')).toBe(
      'user assistant tool assistant tool assistant user',
    );
  });

  test('is aborted while an approval is pending, and the tool never runs', async () => {
    const stop = new AbortController();
    const ran = [];
    const extraTools = [{ send: tool({ inputSchema: z.object({}), execute: () => ran.push(true) }) }];
    const approveTool = () => new Promise(() => stop.abort(new Error('Enough.')));
    const chatModel = scriptedModel([{ tool: 'send' }, 'Back.']);
    const agent = createSkillsAgent({
      ...project({ narrow: 'allowed-tools: Read' }),
      chatModel,
      extraTools,
      approveTool,
    });
    await expect(send(agent, '/narrow', { signal: stop.signal })).rejects.toThrow('Enough.');
    expect([(await send(agent, 'Again.')).text, ran]).toEqual(['Back.', []]);
  });

  test("is stopped by a listener's error", async () => {
    const agent = createSkillsAgent({ ...project(), chatModel: scriptedModel(() => read('a.txt')) });
    await expect(send(agent, 'Go.', { onEvent: () => JSON.parse('{') })).rejects.toThrow(SyntaxError);
  });

  test('keeps no blank reply in the history', async () => {
    const chatModel = scriptedModel(['\n\n', 'Back.']);
    const agent = createSkillsAgent({ defaultConversationId: 'default', ...project(), chatModel });
    await send(agent, 'Go.');
    await send(agent, 'Again.');
    expect(promptOf(chatModel.requests[1])).not.toContain('\\n');
  });

  test("rejects with the model's failure, and keeps the steps before it", async () => {
    const chatModel = scriptedModel([read('a.txt'), () => Promise.reject(new Error('Down.')), 'Back.']);
    const agent = createSkillsAgent({ defaultConversationId: 'default', ...project(), chatModel });
    await expect(send(agent, 'Go.')).rejects.toThrow('Down.');
    await send(agent, 'Again.');
    expect(promptOf(chatModel.requests[2])).toContain('alpha');
  });
});

test('leaving a stream stops its turn', async () => {
  const chatModel = scriptedModel(() => read('a.txt'));
  for await (const _ of createSkillsAgent({ ...project(), chatModel }).stream('Go.')) break;
  expect(chatModel.requests.length).toBeLessThan(5);
});

describe('the system prompt', () => {
  test("is the host's text, AGENTS.md from the root down, then the memory instructions", async () => {
    const chatModel = scriptedModel(['Done.']);
    const files = { 'AGENTS.md': 'Root rule.', 'src/AGENTS.md': 'Deep rule.' };
    const builder = SkillsAgent.builder(project({}, files)).chatModel(chatModel).system('Host text.').memories();
    const { agent, instructions } = builder.instructionDiscovery({ workingDirectory: 'src' }).buildBundle();
    await agent.chat('Go.');
    expect(chatModel.requests[0].system).toMatch(/^Host text\..*Root rule\..*Deep rule\..*memory/is);
    expect(instructions.sources.map(({ content }) => content)).toEqual(['Root rule.', 'Deep rule.']);
  });

  test('and the tools are the same bytes on every step, while the shortlist travels with the message', async () => {
    const chatModel = scriptedModel([activate('topic-3'), 'One.', 'Two.']);
    const skills = Object.fromEntries(
      Array.from({ length: 60 }, (_, index) => [`topic-${index}`, 'allowed-tools: Read']),
    );
    const agent = createSkillsAgent({ ...project(skills), chatModel, system: 'Hello.' });
    await agent.chat('About topic 3');
    await agent.chat('About topic 41');
    expect(new Set(chatModel.requests.map(({ system, options }) => JSON.stringify([system, options.tools]))).size).toBe(
      1,
    );
    expect(chatModel.requests[2].user).toContain('<name>topic-41<');
    expect(chatModel.requests[2].user.match(/<skill>/g)).toHaveLength(10);
  });
});

describe('conversations', () => {
  const echo = () =>
    scriptedModel(({ options }) =>
      options.prompt
        .filter(({ role }) => role === 'user')
        .map(({ content }) => content[0].text)
        .join('+'),
    );

  test('take their turns in order, and start again when ended', async () => {
    const agent = createSkillsAgent({ defaultConversationId: 'default', ...project(), chatModel: echo() });
    const [, second, , third] = await Promise.all([
      agent.chat('a'),
      agent.chat('b'),
      agent.endConversation(),
      agent.chat('c'),
    ]);
    expect([second.text, third.text]).toEqual(['a+b', 'c']);
  });

  test("go on from a host's memory in another agent, which sends no skill twice", async () => {
    const stored = new Map();
    const conversationMemory = {
      get: async (id) => JSON.parse(stored.get(id) ?? '[]'),
      set: async (id, messages) => stored.set(id, JSON.stringify(messages)),
      delete: async (id) => stored.delete(id),
    };
    const chatModel = scriptedModel(['One.', activate('notes'), 'Two.']);
    const options = { ...project({ notes: '' }), chatModel, conversationMemory, defaultConversationId: 'mine' };
    await createSkillsAgent(options).chat('Go.', { skills: ['notes'] });
    await createSkillsAgent(options).chat('More.');
    expect([...stored.keys()]).toEqual(['mine']);
    expect(promptOf(chatModel.requests[2]).match(/Steps of notes/g)).toHaveLength(1);
  });

  test('let a waiting turn be aborted, and keep their order', async () => {
    const { promise, resolve } = Promise.withResolvers();
    const agent = createSkillsAgent({
      defaultConversationId: 'default',
      ...project(),
      chatModel: scriptedModel([() => promise, 'Third.']),
    });
    const first = agent.chat('a');
    await expect(agent.chat('b', { signal: AbortSignal.timeout(10) })).rejects.toMatchObject({ name: 'TimeoutError' });
    const third = agent.chat('c');
    resolve('First.');
    expect([(await first).text, (await third).text]).toEqual(['First.', 'Third.']);
  });

  test('cut the results of one step that alone pass the budget', async () => {
    const chatModel = scriptedModel([Array(10).fill(read('big.txt')), 'Done.']);
    await createSkillsAgent({
      ...project({}, { 'big.txt': 'word\n'.repeat(1500) }),
      chatModel,
      historyBudget: 5000,
    }).chat('Go.');
    expect(chatModel.requests[1].results.map(({ content }) => content).join('').length).toBeLessThan(5000 * 4 * 1.1);
    expect(chatModel.requests[1].results[9].content).toContain('Cut to fit');
  });

  test('stay apart, 1,000 at once', async () => {
    const chatModel = scriptedModel(({ user, results }) => {
      if (results.length === 0) return activate(Number(user) % 2 ? 'narrow' : 'free');
      return results.length === 1 ? read('a.txt') : `${user} ${results[1].isError}`;
    });
    const agent = createSkillsAgent({ ...project({ narrow: 'allowed-tools: Glob', free: '' }), chatModel });
    const ids = Array.from({ length: 1000 }, (_, index) => String(index));
    const answers = await Promise.all(ids.map((id) => agent.chat(id, { conversationId: id })));
    expect(answers.map(({ text }) => text)).toEqual(ids.map((id) => `${id} ${id % 2 === 1}`));
  });

  test('release their state when ended', async () => {
    setFlagsFromString('--expose-gc');
    let activated = new WeakRef({});
    const onActivate = (skill) => {
      activated = new WeakRef(skill);
    };
    const agent = createSkillsAgent({
      defaultConversationId: 'default',
      ...project({ notes: '' }),
      chatModel: scriptedModel(['Done.']),
      onActivate,
    });
    const isHeld = async () => {
      await new Promise((resolve) => setTimeout(resolve));
      runInNewContext('gc')();
      return activated.deref() !== undefined;
    };
    await agent.chat('/notes');
    expect(await isHeld()).toBe(true);
    await agent.endConversation();
    expect(await isHeld()).toBe(false);
  });

  test('see a first skill that is added between turns, after refreshCatalog', async () => {
    const options = project();
    const chatModel = scriptedModel(['One.', activate('late'), 'Two.']);
    const agent = createSkillsAgent({ ...options, chatModel });
    await agent.chat('Go.');
    writeTree(options.workspace, skillsTree({ late: '' }));
    agent.refreshCatalog();
    expect((await agent.chat('More.')).skills).toEqual(['late']);
    expect(names(agent.getState().skills)).toEqual(['late']);
  });

  test('that outgrow the budget lose old output, but not the request or the skill', async () => {
    const chatModel = scriptedModel([activate('notes'), ...Array(12).fill(read('big.txt')), 'Done.']);
    const conversationMemory = new Map();
    const options = project({ notes: '' }, { 'big.txt': 'word '.repeat(300) });
    await createSkillsAgent({
      defaultConversationId: 'default',
      ...options,
      chatModel,
      conversationMemory,
      historyBudget: 2000,
    }).chat('The request.');
    const last = promptOf(chatModel.requests.at(-1));
    expect(last.length).toBeLessThan(2000 * 4 * 1.1);
    expect(last).toMatch(/The request\..*Steps of notes/);
    expect(conversationMemory.get('default')).toHaveLength(28);
  });
});

test('advisors wrap the model, and defaultOptions and clientBuilderOptions reach the SDK', async () => {
  const chatModel = scriptedModel(['Done.']);
  const started = [];
  await SkillsAgent.builder(project())
    .chatModel(chatModel)
    .advisors({ transformParams: async ({ params }) => ({ ...params, seed: 7 }) })
    .defaultOptions({ temperature: 0.2 })
    .clientBuilderOptions({ onStepStart: ({ stepNumber }) => started.push(stepNumber) })
    .build()
    .chat('Go.');
  expect(chatModel.requests[0].options).toMatchObject({ seed: 7, temperature: 0.2 });
  expect(started).toEqual([0]);
});

test.each([
  [{ chatModel: undefined }, 'model-missing'],
  [{ chatModel: 'openai/gpt-5' }, 'model-missing'],
  [{ maxSteps: 0 }, 'invalid-option'],
  [{ mode: 'subagnet' }, 'invalid-option'],
  [{ catalogPlacement: 'sytem' }, 'invalid-option'],
  [{ toolName: 'my skill' }, 'invalid-option'],
  [{ historyBudget: Number.NaN }, 'invalid-option'],
])('%j is refused with %s', (options, code) => {
  expect(() => createSkillsAgent({ ...project(), chatModel: scriptedModel([]), ...options })).toThrow(
    expect.objectContaining({ code }),
  );
});
