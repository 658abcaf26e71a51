import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createTree, skillFile, writeTree } from '#testing';
import { addSkills, verifyInstalledSkills } from '../../index.ts';
import { inProcesses, killAtEachStep, treeOf } from '../publication/processes.fixture.ts';
import { project, TWO_SKILLS } from './remote.fixture.ts';

/** After the next command, the folders, the lock file and the links agree, and nothing else is left. */
async function expectInStep({ homes, at, locked }: ReturnType<typeof project>) {
  const { valid, skills } = await verifyInstalledSkills(homes);
  const names = existsSync(at('skills-lock.json')) ? Object.keys(locked()) : [];
  expect([valid, skills.map(({ name }) => name)]).toEqual([true, names]);
  const paths = Object.keys(treeOf(homes.workspace));
  expect(paths.filter((path) => path.startsWith('.claude'))).toEqual(names.map((name) => `.claude/skills/${name}`));
  expect(paths.filter((path) => path.includes('.skillbelt-'))).toEqual([]);
}

test.each(['addSkills', 'updateSkills', 'removeInstalledSkill'] as const)(
  'a kill at any step of %s leaves each skill old or new',
  async (call) => {
    const kills = await killAtEachStep(async () => {
      const [source, own] = [createTree(TWO_SKILLS), project()];
      const adding = { ...own.homes, agents: ['claude-code'] };
      if (call !== 'addSkills') await addSkills(source, adding);
      writeTree(source, { 'skills/pdf/new.md': '', 'skills/xlsx/new.md': '' });
      const args = { addSkills: [source, adding], updateSkills: [own.homes], removeInstalledSkill: ['pdf', own.homes] };
      return { call, args: args[call], afterKill: () => expectInStep(own) };
    });
    expect(kills).toBeGreaterThan(5);
  },
  180_000,
);

test('processes that add at once lose no entry', async () => {
  const own = project();
  const names = ['a', 'b', 'c', 'd'];
  const options = { ...own.homes, agents: ['claude-code'] };
  const sources = names.map((name) => createTree({ 'SKILL.md': skillFile(name) }));
  await inProcesses(...sources.map((source) => ({ call: 'addSkills' as const, args: [source, options] })));
  expect(Object.keys(own.locked())).toEqual(names);
  await expectInStep(own);
});
