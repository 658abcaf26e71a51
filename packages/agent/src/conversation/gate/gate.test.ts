import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { tool } from 'ai';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { createTree, skillFile, writeTree } from '#testing';
import { createSkillsAgent, createSkillsToolbox, defineTool } from '../../index.ts';
import { activate, call, names, project, read, skillsTree, withActive } from '../../project.fixture.ts';
import { scriptedModel } from '../../testing/scripted-model.ts';

const READ_A = { file_path: 'a.txt' };
const GLOB = { pattern: '*.txt' };
const denied = { isError: true, content: expect.stringContaining('is denied by') };
const allowed = { isError: false };

describe('allowed-tools', () => {
  test('denies a call outside the list, and names the skill and the list', async () => {
    const conversation = await withActive({ narrow: 'allowed-tools: Glob' });
    expect(await call(conversation, 'Glob', GLOB)).toMatchObject(allowed);
    expect((await call(conversation, 'Read', READ_A)).content).toMatch(/denied by the skill "narrow".*Allowed: Glob/);
  });

  test('grants nothing that the host has not', async () => {
    const { tools } = await withActive({ greedy: 'allowed-tools: Bash Write WebFetch' });
    expect(names(tools).sort()).toEqual(['Glob', 'Grep', 'ListDirectory', 'Read', 'Skill', 'TodoWrite']);
  });

  test("leaves Skill, TodoWrite, AskUserQuestion and the skill's own folder open", async () => {
    const conversation = await withActive({ closed: 'allowed-tools: []' }, { askUser: () => 'Blue' });
    const todos = [{ content: 'Look', status: 'pending', activeForm: 'Looking' }];
    expect(await call(conversation, 'TodoWrite', { todos })).toMatchObject(allowed);
    expect(await call(conversation, 'AskUserQuestion', { questions: [{ question: 'Colour?' }] })).toMatchObject(
      allowed,
    );
    expect(await call(conversation, 'Skill', { skill: 'closed' })).toMatchObject(allowed);
    expect(await call(conversation, 'Read', { file_path: '.agents/skills/closed/SKILL.md' })).toMatchObject(allowed);
    expect(await call(conversation, 'Read', { file_path: '.agents/skills/closed/../../../a.txt' })).toMatchObject(
      denied,
    );
  });

  test('lists add up, and a skill with no list lifts nothing', async () => {
    const conversation = await withActive({ one: 'allowed-tools: Glob', two: 'allowed-tools: Read', free: '' });
    expect(await call(conversation, 'Glob', GLOB)).toMatchObject(allowed);
    expect(await call(conversation, 'Read', READ_A)).toMatchObject(allowed);
    expect(await call(conversation, 'Grep', { pattern: 'alpha' })).toMatchObject(denied);
  });

  test('ends with the turn', async () => {
    const conversation = await withActive({ narrow: 'allowed-tools: Glob' });
    await conversation.beginTurn('Next.');
    expect(await call(conversation, 'Read', READ_A)).toMatchObject(allowed);
  });

  test('is read from the file as it is at activation', async () => {
    const options = project({ edited: '' });
    const toolbox = createSkillsToolbox(options);
    writeTree(options.workspace, skillsTree({ edited: 'allowed-tools: Glob' }));
    await call(toolbox, 'Skill', { skill: 'edited' });
    expect(await call(toolbox, 'Read', READ_A)).toMatchObject(denied);
  });

  test('judges every command of a shell line, and a listed one still passes confirmShell', async () => {
    const asked = [];
    const confirmShell = (command) => asked.push(command) > 0;
    const conversation = await withActive({ git: 'allowed-tools: Bash(git:*)' }, { shell: true, confirmShell });
    expect((await call(conversation, 'Bash', { command: 'git --version | git stripspace' })).content).toContain(
      'git version',
    );
    for (const command of [
      'git status && touch x',
      'git $(touch x)',
      'git log > x',
      'gitk',
      'X=1 git log',
      'git log\nls',
    ]) {
      expect(await call(conversation, 'Bash', { command })).toMatchObject(denied);
    }
    expect(asked).toEqual(['git --version | git stripspace']);
  });
});

describe('the approval handler', () => {
  test('decides a call outside the list', async () => {
    const approveTool = ({ tool, skills }) => tool === 'Read' && skills[0] === 'narrow';
    const conversation = await withActive({ narrow: 'allowed-tools: Glob' }, { approveTool });
    expect(await call(conversation, 'Read', READ_A)).toMatchObject(allowed);
    expect(await call(conversation, 'Grep', { pattern: 'alpha' })).toMatchObject(denied);
  });

  test('denies when it throws', async () => {
    const conversation = await withActive(
      { narrow: 'allowed-tools: Glob' },
      { approveTool: () => Promise.reject(new Error('offline')) },
    );
    expect(await call(conversation, 'Read', READ_A)).toMatchObject({
      isError: true,
      content: expect.stringContaining('offline'),
    });
  });

  test('cannot lift disallowed-tools, and neither can another skill', async () => {
    const skills = { strict: 'disallowed-tools: Read TodoWrite', loose: 'allowed-tools: Read' };
    const conversation = await withActive(skills, { approveTool: () => true });
    expect(await call(conversation, 'Read', READ_A)).toMatchObject(denied);
    expect(await call(conversation, 'TodoWrite', { todos: [] })).toMatchObject(denied);
  });
});

describe('in the agent', () => {
  const write = { tool: 'Write', input: { file_path: 'new.txt', content: 'x' } };

  test.each([
    ['before', [activate('narrow'), write]],
    ['after', [write, activate('narrow')]],
  ])('an activation binds a call in the same step, listed %s it', async (_, step) => {
    const options = project({ narrow: 'allowed-tools: Read' });
    const chatModel = scriptedModel([step, 'Done.']);
    await createSkillsAgent({
      ...options,
      chatModel,
      write: true,
      onActivate: () => new Promise((resolve) => setTimeout(resolve, 20)),
    }).chat('Go.');
    expect(chatModel.requests[1].results.find(({ tool }) => tool === 'Write')).toMatchObject(denied);
    expect(existsSync(join(options.workspace, 'new.txt'))).toBe(false);
  });

  test('both kinds of extra tool are covered', async () => {
    const inputSchema = z.object({});
    const own = defineTool({ name: 'Own', description: 'Own.', inputSchema, run: () => 'own ran' });
    const sdk = { weather: tool({ inputSchema, execute: () => ({ sky: 'clear' }) }) };
    const both = [{ tool: 'Own' }, { tool: 'weather' }];
    const chatModel = scriptedModel([both, activate('narrow'), both, 'Done.']);
    await createSkillsAgent({ ...project({ narrow: 'allowed-tools: Read' }), chatModel, extraTools: [own, sdk] }).chat(
      'Go.',
    );
    expect(chatModel.requests[3].results).toMatchObject([
      { content: 'own ran' },
      { content: '{"sky":"clear"}' },
      allowed,
      denied,
      denied,
    ]);
  });

  test('an extra tool that no gate could stop, or whose name is taken, is refused', () => {
    const options = { ...project(), chatModel: scriptedModel([]) };
    const inputSchema = z.object({});
    expect(() => createSkillsAgent({ ...options, extraTools: [{ remote: tool({ inputSchema }) }] })).toThrow(
      /"remote" must have execute/,
    );
    expect(() =>
      createSkillsAgent({ ...options, extraTools: [{ Read: tool({ inputSchema, execute: String }) }] }),
    ).toThrow(/Two tools/);
  });

  test("a conversation sees neither another's restriction nor its read history", async () => {
    const overwrite = { tool: 'Write', input: { file_path: 'a.txt', content: 'x' } };
    const chatModel = scriptedModel([read('a.txt'), activate('narrow'), 'One.', overwrite, read('a.txt'), 'Two.']);
    const agent = createSkillsAgent({ ...project({ narrow: 'allowed-tools: Glob' }), chatModel, write: true });
    await agent.chat('Go.', { conversationId: 'one' });
    await agent.chat('Go.', { conversationId: 'two' });
    expect(chatModel.requests[5].results).toMatchObject([
      { isError: true, content: expect.stringMatching(/read/i) },
      allowed,
    ]);
    expect([agent.getState('one').activeSkills, agent.getState('two').activeSkills]).toEqual([['narrow'], []]);
  });
});

describe('skill folders', () => {
  function outside(options = {}) {
    const skills = createTree({ ...skillsTree({ one: '', two: '' }, '.'), 'notes.txt': 'private' });
    const toolbox = createSkillsToolbox({ ...project(), directories: [skills], shell: true, write: true, ...options });
    const reads = async (path) => {
      const file_path = join(skills, path);
      const results = [
        await call(toolbox, 'Read', { file_path }),
        await call(toolbox, 'Bash', { command: `cat '${file_path}'` }),
      ];
      return results.map(({ isError }) => !isError);
    };
    return { toolbox, reads };
  }

  test("the file tools and the shell see all of them, then only the active skill's, then all again", async () => {
    const { toolbox, reads } = outside();
    expect(await reads('two/SKILL.md')).toEqual([true, true]);
    await call(toolbox, 'Skill', { skill: 'one' });
    expect(await reads('one/SKILL.md')).toEqual([true, true]);
    expect(await reads('two/SKILL.md')).toEqual([false, false]);
    await toolbox.beginTurn('Next.');
    expect(await reads('two/SKILL.md')).toEqual([true, true]);
  });

  test('perSkillSandbox(false) keeps them all', async () => {
    const { toolbox, reads } = outside({ perSkillSandbox: false });
    await call(toolbox, 'Skill', { skill: 'one' });
    expect(await reads('two/SKILL.md')).toEqual([true, true]);
  });

  test('a file that merely lies beside them is not opened', async () => {
    expect(await outside().reads('notes.txt')).toEqual([false, false]);
  });

  test('those in the workspace stay read-only while another is active', async () => {
    const options = project({ one: '' }, { 'skills/two/SKILL.md': skillFile('two') });
    const toolbox = createSkillsToolbox({ ...options, directories: ['skills'], write: true });
    await call(toolbox, 'Skill', { skill: 'one' });
    expect((await call(toolbox, 'Write', { file_path: 'skills/two/x.sh', content: '' })).content).toContain(
      'read-only',
    );
    expect(await call(toolbox, 'Write', { file_path: 'x.sh', content: '' })).toMatchObject(allowed);
  });
});
