import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { toAiSdkTools } from '@skillbelt/sandbox-tools/ai-sdk';
import { ToolLoopAgent } from 'ai';
import { describe, expect, test } from 'vitest';
import { createTree, skillFile, writeTree } from '#testing';
import { agentSkill, createSkillsToolbox, loadPluginDirectory, SkillsTool, SkillsToolbox } from '../index.ts';
import { activate, call, names, project, read, skillsTree } from '../project.fixture.ts';
import { scriptedModel } from '../testing/scripted-model.ts';

const description = ({ tools }, name = 'Skill') => tools.find((tool) => tool.name === name).description;

describe('the catalog', () => {
  test("stands in the Skill tool's description, without bodies", () => {
    const toolbox = createSkillsToolbox(project({ notes: '' }));
    expect(description(toolbox)).toContain('Helps with notes.');
    expect(description(toolbox)).not.toContain('Steps of');
    expect(toolbox.instructions).toBe('');
  });

  test('moves to a system segment by option', () => {
    const toolbox = createSkillsToolbox({ ...project({ notes: '' }), catalogPlacement: 'system' });
    expect(toolbox.instructions).toMatch(/^<skills_instructions>.*Helps with notes\..*<\/skills_instructions>$/s);
    expect(description(toolbox)).not.toContain('notes');
  });

  test('is nowhere when it is empty', () => {
    const toolbox = createSkillsToolbox({ ...project(), catalogPlacement: 'system' });
    expect(names(toolbox.tools)).not.toContain('Skill');
    expect(toolbox.instructions).toBe('');
  });

  test("fills a host's template as text, under the host's tool name", () => {
    const skill = agentSkill({ name: 'price', description: 'Costs $& more.', content: 'Pay.' });
    const builder = SkillsToolbox.builder(project())
      .addSkill(skill)
      .toolName('load')
      .toolDescriptionTemplate('Pick: {skills}!');
    expect(description(builder.build(), 'load')).toMatch(/^Pick: <available_skills>.*Costs \$&amp; more\..*!$/s);
  });

  test('follows a refresh, in tools that were handed out before', async () => {
    const options = project({ old: '' });
    const toolbox = createSkillsToolbox(options);
    const { tools } = toolbox.conversation();
    writeTree(options.workspace, skillsTree({ added: '' }));
    toolbox.refresh();
    expect(description({ tools })).toContain('added');
    expect((await call({ tools }, 'Skill', { skill: 'added' })).content).toContain('Steps of added.');
  });

  test('leaves out a broken skill, and in strict mode throws', () => {
    const options = project({ good: '', bad: 'allowed-tools: Bash(git' });
    expect(names(createSkillsToolbox(options).skills)).toEqual(['good']);
    expect(() => SkillsToolbox.builder(options).strict().build()).toThrow(
      expect.objectContaining({ code: 'catalog-invalid' }),
    );
  });

  test('obeys .aiignore unless the host turns it off', () => {
    const options = project({ open: '', secret: '' }, { '.aiignore': 'secret/\n' });
    expect(names(createSkillsToolbox(options).skills)).toEqual(['open']);
    expect(names(createSkillsToolbox({ ...options, aiIgnore: false }).skills)).toEqual(['open', 'secret']);
  });
});

describe('activation', () => {
  test('gives the body, the path and the resources', async () => {
    const options = project({ notes: '' }, { '.agents/skills/notes/references/style.md': 'Style.' });
    const { content } = await call(createSkillsToolbox(options), 'Skill', { skill: 'notes' });
    for (const part of [
      'Steps of notes.',
      join(options.workspace, '.agents/skills/notes/SKILL.md'),
      'references/style.md',
    ]) {
      expect(content).toContain(part);
    }
  });

  test('of a wrong name suggests near ones, but never a hidden one', async () => {
    const toolbox = createSkillsToolbox(project({ notes: '', nodes: 'disable-model-invocation: true' }));
    expect(await call(toolbox, 'Skill', { skill: 'noes' })).toMatchObject({
      isError: true,
      content: expect.stringMatching(/mean: notes\?$/),
    });
  });

  test('of a skill that has gone is an error result', async () => {
    const options = project({ notes: '' });
    const toolbox = createSkillsToolbox(options);
    rmSync(join(options.workspace, '.agents/skills/notes'), { recursive: true });
    expect(await call(toolbox, 'Skill', { skill: 'notes' })).toMatchObject({
      isError: true,
      content: expect.stringContaining('gone'),
    });
  });

  test('sends a skill once, with new arguments only, and again after an edit or forgetSkills', async () => {
    const options = project({ notes: '' });
    const conversation = createSkillsToolbox(options).conversation();
    const text = async (args) => (await call(conversation, 'Skill', { skill: 'notes', args })).content;
    expect(await text()).toContain('Steps of notes.');
    expect(await text('friday')).toMatch(/^(?!.*Steps of).*already in this conversation.*friday/s);
    conversation.forgetSkills();
    expect(await text()).toContain('Steps of notes.');
    writeTree(options.workspace, { '.agents/skills/notes/SKILL.md': skillFile('notes', { body: 'New steps.' }) });
    expect(await text()).toContain('New steps.');
  });

  test('by the user takes /name with arguments, and skill: name', async () => {
    const options = project({}, { '.agents/skills/fix/SKILL.md': skillFile('fix', { body: 'Fix $ARGUMENTS now.' }) });
    const toolbox = createSkillsToolbox(options);
    expect(await toolbox.conversation().beginTurn('/fix the build')).toContain('Fix the build now.');
    expect(await toolbox.conversation().beginTurn('Please use skill: fix here')).toContain(
      '<skill_content name="fix">',
    );
  });

  test.each([
    'fix the build',
    'What does `fix` do?',
    'The /fix endpoint is down',
    '/fix/notes.md is empty, see `fix`',
    '/fix-it explains /fix',
    'See:\n```yaml\nskill: fix\n```',
  ])('is not what %j asks for', async (message) => {
    expect(await createSkillsToolbox(project({ fix: '' })).beginTurn(message)).toBeUndefined();
  });

  test('by the user works for a name with spaces, and after another mention', async () => {
    const toolbox = createSkillsToolbox(
      project({ fix: '' }, { '.agents/skills/m/SKILL.md': skillFile('Meeting Notes') }),
    );
    expect(await toolbox.conversation().beginTurn('/meeting-notes')).toContain('name="Meeting Notes"');
    expect(await toolbox.conversation().beginTurn('I like `fix` and /fix. skill: fix')).toContain('name="fix"');
  });

  test('of a manual-only skill is for the user and the host, of a model-only one not for the user', async () => {
    const toolbox = createSkillsToolbox(
      project({ deploy: 'disable-model-invocation: true', lore: 'user-invocable: false' }),
    );
    expect(description(toolbox)).not.toContain('deploy');
    expect(await call(toolbox, 'Skill', { skill: 'deploy' })).toMatchObject({ isError: true });
    expect(await toolbox.conversation().beginTurn('/deploy')).toContain('Steps of deploy.');
    expect(await toolbox.conversation().activate('deploy')).toContain('Steps of deploy.');
    expect(await toolbox.conversation().beginTurn('/lore')).toBeUndefined();
  });

  test('of a switched-off skill is for nobody', async () => {
    const toolbox = SkillsToolbox.builder(project({ 'deploy-web': '', notes: '' }))
      .disableSkills('deploy-*')
      .build();
    expect(names(toolbox.skills)).toEqual(['notes']);
    expect(await call(toolbox, 'Skill', { skill: 'deploy-web' })).toMatchObject({ isError: true });
    expect(await toolbox.beginTurn('/deploy-web')).toBeUndefined();
    await expect(toolbox.conversation().activate('deploy-web')).rejects.toMatchObject({ code: 'skill-disabled' });
  });

  test('is told to onActivate, which can refuse it', async () => {
    const seen = [];
    const onActivate = ({ name }, { by, args }) => {
      seen.push([name, by, args]);
      if (name === 'risky') throw new Error('Not today.');
    };
    const conversation = createSkillsToolbox({ ...project({ notes: '', risky: '' }), onActivate }).conversation();
    await conversation.beginTurn('/notes monday');
    expect(await call(conversation, 'Skill', { skill: 'risky' })).toMatchObject({
      isError: true,
      content: 'Not today.',
    });
    expect(seen).toEqual([
      ['notes', 'user', 'monday'],
      ['risky', 'model', undefined],
    ]);
    expect(conversation.activeSkills).toEqual(['notes']);
  });
});

describe('a large catalog', () => {
  const filler = (count) => Object.fromEntries(Array.from({ length: count }, (_, index) => [`filler-${index}`, '']));
  const files = {
    '.agents/skills/bread/SKILL.md': skillFile('bread', { description: 'Bakes sourdough loaves.' }),
    '.agents/skills/oven/SKILL.md': skillFile('oven', {
      description: 'Sourdough ovens.',
      extra: 'disable-model-invocation: true',
    }),
  };

  test('begins above 50 offered skills', () => {
    expect(description(createSkillsToolbox(project(filler(49), files)))).toContain('sourdough');
    expect(description(createSkillsToolbox(project(filler(50), files)))).not.toContain('sourdough');
  });

  test('gives a shortlist for each message and SkillSearch, both without hidden skills', async () => {
    const toolbox = createSkillsToolbox(project(filler(60), files));
    for (const text of [
      await toolbox.beginTurn('Bake a sourdough'),
      (await call(toolbox, 'SkillSearch', { query: 'sourdough' })).content,
    ]) {
      expect(text).toMatch(/^<available_skills>\n<skill>\n<name>bread</);
      expect(text).not.toContain('oven');
    }
    expect(await toolbox.beginTurn('now do the other one')).toContain('<name>bread<');
    expect((await call(toolbox, 'Skill', { skill: 'filler-7' })).content).toContain('Steps of filler-7.');
  });

  test('with semanticDiscovery and no index is an error that names the command', async () => {
    const begin = async () =>
      SkillsToolbox.builder(project(filler(60)))
        .semanticDiscovery()
        .build()
        .beginTurn('Hello');
    await expect(begin()).rejects.toThrow(/skillbelt index build/);
  });
});

test("a plugin's skills and rules are taken, and an active skill reads its plugin's folder", async () => {
  const root = createTree({
    'plugin.json': '{"name":"kit"}',
    'rules/tabs.md': 'Indent with tabs.',
    'shared.txt': 'shared',
    'skills/lint/SKILL.md': skillFile('lint', { body: 'See ${CLAUDE_PLUGIN_ROOT}/shared.txt' }),
  });
  const toolbox = SkillsToolbox.builder(project()).addPlugin(loadPluginDirectory(root)).build();
  expect(toolbox.instructions).toContain('Indent with tabs.');
  expect((await call(toolbox, 'Skill', { skill: 'lint' })).content).toContain(`See ${root}/shared.txt`);
  expect((await call(toolbox, 'Read', { file_path: join(root, 'shared.txt') })).isError).toBe(false);
});

test("a toolbox attaches to a user's own AI SDK agent, enforcement included", async () => {
  const model = scriptedModel([[read('a.txt'), activate('narrow')], 'Done.']);
  const tools = SkillsToolbox.builder(project({ narrow: 'allowed-tools: Glob' })).buildTools();
  await new ToolLoopAgent({ model, tools: toAiSdkTools(tools) }).generate({ prompt: 'Go.' });
  expect(model.requests[1].results.map(({ isError }) => isError)).toEqual([true, false]);
});

test('SkillsTool is Skill alone, and keeps no state', async () => {
  const tool = SkillsTool.builder(project())
    .addSkill(agentSkill({ name: 'xlsx', description: 'Sheets.', content: 'Make one.' }))
    .build();
  expect(tool.description).toContain('Sheets.');
  await tool.execute({ skill: 'xlsx' });
  expect((await tool.execute({ skill: 'xlsx' })).content).toContain('Make one.');
});
