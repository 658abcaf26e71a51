import { join } from 'node:path';
import { createAgentSkills, createSkillsToolbox, SkillsAgent } from '@skillbelt/agent';
import { scriptedModel } from '@skillbelt/agent/testing';
import { expect, test, vi } from 'vitest';
import { createTree, skillFile } from '#testing';
import { names, project, REVIEW } from './project.fixture.ts';

test('createAgentSkills registers the set in a global context', async () => {
  const set = await createAgentSkills({ path: createTree({ 'ship/SKILL.md': skillFile('ship') }) });
  expect(names(createSkillsToolbox({ ...project(), ...set.options }).skills)).toEqual(['ship']);
  expect(names(createSkillsToolbox(project()).skills)).toEqual(['review']);
});

test('The embedded default configuration', async () => {
  const { workspace, userDirectory } = project({}, { '.agents/skills/own/SKILL.md': skillFile('own') });
  vi.stubEnv('HOME', userDirectory);
  using _ = vi.spyOn(process, 'cwd').mockReturnValue(workspace);
  expect(names((await createAgentSkills()).list())).toEqual(['review', 'own']);
});

test('embedding_threshold', async () => {
  const folder = createTree({
    'skills/review/SKILL.md': REVIEW,
    'skill.yaml': 'spec:\n  path: ./skills\n  inject_metadata: true\n  embedding_threshold: 0.85\n',
  });
  const model = scriptedModel(['Done.', 'Done.']);
  const agent = SkillsAgent.builder((await createAgentSkills(join(folder, 'skill.yaml'))).options)
    .workspace(folder)
    .chatModel(model)
    .build();
  await agent.chat('Review this code for bugs', { conversationId: 'a' });
  await agent.chat('Book a flight to Lisbon', { conversationId: 'b' });
  expect(model.requests[0].system).toContain('Reviews code for bugs.');
  expect(model.requests.map(({ user }) => user.includes('<name>review<'))).toEqual([true, false]);
});
