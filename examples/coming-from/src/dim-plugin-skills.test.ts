import { createSkillsAgent, createSkillsToolbox } from '@skillbelt/agent';
import { scriptedModel } from '@skillbelt/agent/testing';
import { expect, test } from 'vitest';
import { createTree, skillFile, writeTree } from '#testing';
import { call, names, project } from './project.fixture.ts';

test('createSkillsPlugin', () => {
  const { instructions } = createSkillsToolbox({ ...project(), catalogPlacement: 'system' });
  expect(instructions).toMatch(/<skills_instructions>.*review.*Reviews code for bugs\./s);
});

test('roots; userSkillsDir', () => {
  const options = project(
    {},
    { '.agents/skills/own/SKILL.md': skillFile('own'), 'else/other/SKILL.md': skillFile('other') },
  );
  const root = createTree({ 'shared/SKILL.md': skillFile('shared') });
  const loaded = (more) => names(createSkillsToolbox({ ...options, ...more }).skills);
  expect(loaded({ directories: [root] })).toEqual(['shared', 'review', 'own']);
  expect(loaded({ directories: ['~/else'], userSkills: false })).toEqual(['other', 'review']);
});

test('includeWorkspaceCompatRoot', () => {
  expect(names(createSkillsToolbox(project()).skills)).toEqual(['review']);
  expect(createSkillsToolbox({ ...project(), workspaceSkills: false }).skills).toEqual([]);
});

test('skill({ skill_name }), read, exec', async () => {
  const toolbox = createSkillsToolbox({ ...project({ '.agents/skills/review/list.md': 'Check.' }), shell: true });
  const [{ directory }] = toolbox.skills;
  const { content } = await call(toolbox, 'Skill', { skill: 'review' });
  expect(content).toContain(directory);
  expect(content).not.toContain('Check.');
  expect((await call(toolbox, 'Read', { file_path: `${directory}/list.md` })).content).toContain('Check.');
  expect((await call(toolbox, 'Bash', { command: `cat ${directory}/list.md` })).content).toBe('Check.');
});

test('skill: name asks the model to load a skill', async () => {
  expect(await createSkillsToolbox(project()).beginTurn('Use skill: review on a.txt')).toContain('Look closely.');
});

test('allowedTools as metadata', async () => {
  const options = project({
    '.agents/skills/log/SKILL.md': skillFile('log', { extra: 'allowedTools:\n  - Bash(git:*)' }),
  });
  for (const [allowedTools, isError] of [
    ['enforce', true],
    ['record', false],
  ]) {
    const toolbox = createSkillsToolbox({ ...options, shell: true, allowedTools });
    await call(toolbox, 'Skill', { skill: 'log' });
    expect(toolbox.skills[0].allowedTools).toEqual(['Bash(git:*)']);
    expect((await call(toolbox, 'Bash', { command: 'ls' })).isError).toBe(isError);
  }
});

test("The controller's getState(), refreshCatalog()", () => {
  const options = project();
  const agent = createSkillsAgent({ ...options, chatModel: scriptedModel([]) });
  writeTree(options.workspace, { '.agents/skills/ship/SKILL.md': skillFile('ship') });
  expect(names(agent.getState().skills)).toEqual(['review']);
  agent.refreshCatalog();
  expect(names(agent.getState().skills)).toEqual(['review', 'ship']);
});
