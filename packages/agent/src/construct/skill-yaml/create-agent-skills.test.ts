import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { createTree, skillFile } from '#testing';
import { createAgentSkills, createSkillsToolbox } from '../../index.ts';
import { call, names, skillsTree } from '../../project.fixture.ts';

const SKILLS = {
  'skills/review/SKILL.md': skillFile('review', { description: 'Reviews code for bugs.', body: 'Look closely.' }),
  'skills/review/references/list.md': 'A list.',
  'skills/review/scripts/run.sh': 'echo hi',
};
const config = (spec) =>
  `apiVersion: easynet.world/v1\nkind: SkillConfig\nmetadata:\n  name: team\nspec:\n  path: ./skills\n${spec}`;
const load = (text) => createAgentSkills(join(createTree({ ...SKILLS, 'skill.yaml': text }), 'skill.yaml'));

test('a skill.yaml gives the skills beside it, at three levels', async () => {
  const set = await load(config(''));
  expect(names(set.list())).toEqual(['review']);
  expect(await set.activateSkill('review')).toBe('Look closely.');
  expect(await set.listResources('review')).toHaveLength(2);
  expect(await set.getResourcesByType('review', 'code')).toMatchObject([{ path: 'scripts/run.sh' }]);
  expect(await set.readResource('review', 'scripts/run.sh')).toEqual(Buffer.from('echo hi'));
  await expect(set.readResource('review', '../../skill.yaml')).rejects.toMatchObject({ code: 'resource-outside' });
});

test('with a threshold, the prompt lists the skills and only a clear match travels with a message', async () => {
  const { options } = await load(config('  mode: prompt\n  inject_metadata: true\n  embedding_threshold: 0.85\n'));
  const toolbox = createSkillsToolbox({ ...options, workspace: createTree(), userDirectory: createTree() });
  expect(toolbox.instructions).toContain('Reviews code for bugs.');
  expect(await toolbox.conversation().beginTurn('Review this code for bugs')).toContain('<name>review<');
  expect(await toolbox.conversation().beginTurn('Book a flight to Lisbon')).toBeUndefined();
});

test.each([true, false])('inject_metadata: %s says whether the prompt lists the skills', async (inject) => {
  const { options } = await load(config(`  inject_metadata: ${inject}\n`));
  const toolbox = createSkillsToolbox({ ...options, workspace: createTree(), userDirectory: createTree() });
  expect(
    JSON.stringify([toolbox.instructions, toolbox.tools.map(({ description }) => description)]).includes(
      'Reviews code',
    ),
  ).toBe(inject);
  expect((await call(toolbox, 'Skill', { skill: 'review' })).content).toContain('Look closely.');
});

test('a file as Windows and people save it means the same', async () => {
  const typed = `\uFEFF${config('  mode: Subagent\n  inject_metadata: no\n  embedding_threshold: "0.5"\n').replaceAll('\n', '\r\n')}`;
  expect((await load(typed)).options).toMatchObject({
    mode: 'subagent',
    catalogPlacement: 'none',
    semanticDiscovery: { minScore: 0.5 },
  });
});

test.each([
  [config('  mode: agent\n'), /spec\.mode.*prompt/],
  [config('  embedding_threshold: 85\n'), /spec\.embedding_threshold.*1/],
  [config('  embedding_threshold: 0,85\n'), /spec\.embedding_threshold.*0\.85/],
  [config('  inject_metdata: false\n'), /inject_metdata/],
  [config('').replace('./skills', './gone'), /spec\.path must be a folder of skills, but there is no folder at .*gone/],
  ['spec:\n  path: [', /line 2/],
  [config('mode: subagent\n'), /"mode"/],
  ['', /not a valid skill configuration/],
])('%j is refused with its cause', async (text, cause) => {
  await expect(load(text)).rejects.toThrow(cause);
});

test('a key with no value is not set', async () => {
  expect((await load(config('  mode:\n'))).options).not.toHaveProperty('mode');
});

test('a folder, a spec or nothing will do', async () => {
  const path = join(createTree(SKILLS), 'skills');
  vi.stubEnv('HOME', createTree(skillsTree({ mine: '' })));
  expect(names((await createAgentSkills(path)).list())).toEqual(['review']);
  expect(names((await createAgentSkills({ path })).list())).toEqual(['review']);
  expect(names((await createAgentSkills()).list())).toEqual(['mine']);
});
