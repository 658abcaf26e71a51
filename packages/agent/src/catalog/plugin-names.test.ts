import { expect, test } from 'vitest';
import { createTree, skillFile } from '#testing';
import { createSkillsAgent, createSkillsToolbox, loadPluginDirectory, SkillsIndex } from '../index.ts';
import { call, names, project } from '../project.fixture.ts';
import { scriptedModel } from '../testing/scripted-model.ts';

function plugin(name, files = {}) {
  const review = skillFile('review', { body: `Review by ${name}.` });
  return loadPluginDirectory(
    createTree({ '.claude-plugin/plugin.json': JSON.stringify({ name }), 'skills/review/SKILL.md': review, ...files }),
  );
}
const open = (plugins, options = {}, skills = {}) => createSkillsToolbox({ ...project(skills), plugins, ...options });
const activated = async (toolbox, skill) => (await call(toolbox.conversation(), 'Skill', { skill })).content;

test("a plugin's skill answers to its short name and to plugin:name", async () => {
  const toolbox = open([plugin('a')]);
  expect(names(toolbox.skills)).toEqual(['review']);
  for (const name of ['review', 'a:review', '/a:review']) expect(await activated(toolbox, name)).toContain('by a.');
  expect(await toolbox.conversation().beginTurn('/a:review now')).toMatch(/by a\..*ARGUMENTS: now/s);
});

test('two plugins keep a skill of the same name each, and the short name picks neither', async () => {
  const toolbox = open([plugin('a'), plugin('b')]);
  expect([names(toolbox.skills), toolbox.diagnostics]).toEqual([['a:review', 'b:review'], []]);
  expect(await activated(toolbox, 'b:review')).toContain('by b.');
  expect(await activated(toolbox, 'review')).toContain('Did you mean: a:review, b:review?');
  const conversation = toolbox.conversation();
  expect(await conversation.beginTurn('/review it')).toContain('/a:review or /b:review');
  expect(conversation.activeSkills).toEqual([]);
  await expect(conversation.activate('review')).rejects.toMatchObject({ code: 'skill-ambiguous' });
});

test("a plugin does not take a name from the workspace's own skill", async () => {
  const toolbox = open([plugin('a')], {}, { review: '' });
  expect(await toolbox.conversation().beginTurn('/review')).toContain('Steps of review.');
  expect(await activated(toolbox, 'a:review')).toContain('by a.');
});

test.each(['review', 'a:review', 'a:*'])('a rule or a pattern for %s holds under both names', async (scope) => {
  const guard = { guard: `disallowed-tools: Skill(${scope})` };
  const conversation = open([plugin('a')], {}, guard).conversation();
  await conversation.activate('guard');
  for (const skill of ['review', 'a:review']) {
    expect((await call(conversation, 'Skill', { skill })).details).toMatchObject({ code: 'tool-denied' });
  }
  const toolbox = open([plugin('a')], { disabledSkills: [scope] }, guard);
  expect(names(toolbox.skills)).toEqual(['guard']);
  expect(await toolbox.conversation().beginTurn('/a:review')).toBeUndefined();
});

test('a command runs as /name args, under its allowed-tools, and reads its plugin', async () => {
  const body = 'Ship $1 as $2 from ${CLAUDE_PROJECT_DIR}, by ${PLUGIN_ROOT}/notes.txt';
  const kit = plugin('kit', { 'commands/git/ship.md': `---\nallowed-tools: Read\n---\n${body}`, 'notes.txt': 'Hush.' });
  const options = project();
  const conversation = open([kit], options).conversation();
  for (const name of ['git:ship', 'kit:git:ship']) {
    conversation.forgetSkills();
    const expected = `Ship app as v2 from ${options.workspace}, by ${kit.directory}/notes.txt`;
    expect(await conversation.beginTurn(`/${name} app v2`)).toContain(expected);
  }
  expect((await call(conversation, 'Read', { file_path: `${kit.directory}/notes.txt` })).content).toContain('Hush.');
  expect((await call(conversation, 'Glob', { pattern: '*' })).details).toMatchObject({ code: 'tool-denied' });
});

test('the model is offered only the commands that have a description and do not opt out, also in strict mode', () => {
  const kit = plugin('kit', {
    'commands/bare.md': '# Tidy up\nGo.',
    'commands/clean_up.md': '---\ndescription: Cleans.\n---\nGo.',
    'commands/manual.md': '---\ndescription: Deploys.\ndisable-model-invocation: true\n---\nGo.',
    'commands/review.md': 'The skill of this name wins.',
  });
  const { skills, diagnostics } = open([kit], { strict: true });
  expect(names(skills)).toEqual(['review', 'bare', 'clean_up', 'manual']);
  expect(names(skills.filter(({ modelInvocable }) => modelInvocable))).toEqual(['review', 'clean_up']);
  expect([skills[1].description, diagnostics]).toEqual(['Tidy up', []]);
});

test('a command whose restriction cannot be read does not run', () => {
  const kit = plugin('kit', { 'commands/go.md': '---\ndisable-model-invocation: perhaps\n---\nGo.' });
  expect(kit.diagnostics).toMatchObject([{ severity: 'error', path: expect.stringContaining('go.md') }]);
  expect(names(open([kit]).skills)).toEqual(['review']);
});

test("each plugin's agent definition can be started by plugin:name", async () => {
  const withAgent = (name) => plugin(name, { 'agents/critic.md': `---\ndescription: Judges.\n---\nYou are ${name}.` });
  const task = { tool: 'Task', input: { prompt: 'Go.', subagent_type: 'b:critic' } };
  for (const plugins of [[withAgent('b')], [withAgent('a'), withAgent('b')]]) {
    const chatModel = scriptedModel([task, 'Judged.', 'Done.']);
    await createSkillsAgent({ ...project(), plugins, chatModel }).chat('Go.');
    expect(JSON.stringify(chatModel.requests[1].options.prompt)).toContain('You are b.');
  }
});

test('an index holds the skills and commands of plugins under their listed names', async () => {
  const plugins = [plugin('a'), plugin('b', { 'commands/go.md': '---\ndescription: Bakes bread.\n---\nKnead.' })];
  const options = { ...project(), plugins };
  await SkillsIndex.builder({ ...options, embedder: false, threshold: 0 }).build();
  const semanticDiscovery = { embedder: false, threshold: 0 };
  const conversation = createSkillsToolbox({ ...options, semanticDiscovery }).conversation();
  expect((await call(conversation, 'SkillSearch', { query: 'review' })).content).toMatch(/a:review.*b:review/s);
  expect((await call(conversation, 'SkillSearch', { query: 'bread' })).content).toContain('<name>go</name>');
});
