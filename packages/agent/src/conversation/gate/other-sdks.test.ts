import { expect, test } from 'vitest';
import { SDK_LOOPS } from '../../../../sandbox-tools/src/adapters/sdk-loops.fixture.ts';
import { createSkillsToolbox } from '../../index.ts';
import { project } from '../../project.fixture.ts';

const activate = { name: 'Skill', input: { skill: 'narrow' } };
const read = { name: 'Read', input: { file_path: 'a.txt' } };
const allowed = { isError: false, text: expect.stringContaining('alpha') };
const activated = { isError: false, text: expect.stringContaining('Steps of narrow.') };
const denied = { isError: true, text: expect.stringContaining('denied by the skill "narrow"') };

test.each(Object.keys(SDK_LOOPS))(
  'in %s a skill activates, binds its own step, and ends with the turn',
  async (sdk) => {
    const { tools, beginTurn } = createSkillsToolbox(project({ narrow: 'allowed-tools: Glob' })).conversation();
    const first = await SDK_LOOPS[sdk](tools, [read, [read, activate, read], read]);
    expect(first.tools.find(({ name }) => name === 'Skill').description).toContain('Helps with narrow.');
    expect(first.results).toEqual([allowed, denied, activated, denied, denied]);

    await beginTurn('Next.');
    expect((await SDK_LOOPS[sdk](tools, [read])).results).toEqual([allowed]);
  },
);
