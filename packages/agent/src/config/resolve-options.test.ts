import { expect, test } from 'vitest';
import { createSkillsAgent, createSkillsToolbox, skillsTool, skillsToolboxAsMcp } from '../index.ts';
import { skillsMcpServer } from '../mcp/server.ts';
import { call, names, project, withActive } from '../project.fixture.ts';

test.each([createSkillsAgent, createSkillsToolbox, skillsTool, skillsToolboxAsMcp, skillsMcpServer])(
  '$name refuses an unknown option, and names the nearest',
  (create) => {
    expect(() => create({ ...project(), disableSkills: ['a'] })).toThrow('Did you mean disabledSkills?');
  },
);

test('a misplaced option is given its place', () => {
  expect(() => createSkillsToolbox({ ...project(), minScore: 0.5 })).toThrow('semanticDiscovery.minScore');
});

test('agent definitions obey symlinks and strict', () => {
  const options = {
    ...project(
      {},
      {
        'real.md': '---\ndescription: Linked.\n---\n',
        'agents/linked.md': { link: '../real.md' },
        'agents/loose.md': '---\ndescription: Use when: asked\n---\n',
      },
    ),
    agentDirectories: ['agents'],
  };
  expect(names(createSkillsToolbox(options).agents)).toEqual(['loose', 'linked']);
  expect(names(createSkillsToolbox({ ...options, symlinks: 'reject' }).agents)).toEqual(['loose']);
  expect(() => createSkillsToolbox({ ...options, strict: true })).toThrow('loose.md');
});

test("allowedTools: 'record' lifts allowed-tools, and disallowed-tools still holds", async () => {
  const conversation = await withActive(
    { a: 'allowed-tools: Glob\ndisallowed-tools: Grep' },
    { allowedTools: 'record' },
  );
  expect((await call(conversation, 'Read', { file_path: 'a.txt' })).isError).toBe(false);
  expect((await call(conversation, 'Grep', { pattern: 'a' })).isError).toBe(true);
});
