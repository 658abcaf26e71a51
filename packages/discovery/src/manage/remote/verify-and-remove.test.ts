import { chmodSync, cpSync, existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createTree, skillFile, writeTree } from '#testing';
import { installSkillBundle, removeInstalledSkill, verifyInstalledSkills } from '../../index.ts';
import { below, treeOf } from '../publication/processes.fixture.ts';

const PDF = { 'SKILL.md': skillFile('pdf'), 'a.md': 'a', 'b.md': 'b', 'c.md': 'c', 'run.sh': 'echo' };

async function installed() {
  const homes = { workspace: createTree(), userDirectory: createTree() };
  const skill = await installSkillBundle(createTree(PDF), homes);
  return { homes, ...skill, root: join(homes.userDirectory, '.agents/skills') };
}

test('an untouched install verifies with its source and digest, and is removed whole', async () => {
  const { homes, root, source, digest, directory } = await installed();
  writeTree(directory, { '.DS_Store': '', '__pycache__/a.pyc': '' });
  expect(await verifyInstalledSkills(homes)).toMatchObject({
    valid: true,
    skills: [{ name: 'pdf', status: 'unchanged', source, digest }],
  });
  await removeInstalledSkill('pdf', homes);
  expect(readdirSync(root)).toEqual([]);
  expect(treeOf(source)).toEqual(PDF);
});

test('verification names each kind of change', async () => {
  const { homes, directory } = await installed();
  rmSync(join(directory, 'b.md'));
  rmSync(join(directory, 'c.md'));
  writeTree(directory, { 'a.md': 'A', 'c.md': { link: 'a.md' }, '.env': '', 'new/notes.md': '' });
  chmodSync(join(directory, 'run.sh'), 0o755);
  const { valid, skills } = await verifyInstalledSkills(homes);
  expect(valid).toBe(false);
  expect(skills[0]?.changes.map(({ path, change }) => `${change} ${path}`)).toEqual([
    'added .env',
    'modified a.md',
    'deleted b.md',
    'modified c.md',
    'added new/notes.md',
    'mode run.sh',
  ]);
});

test('verification covers both scopes unless one is chosen, and creates neither', async () => {
  const { homes, source } = await installed();
  expect((await verifyInstalledSkills(homes)).skills).toHaveLength(1);
  expect(readdirSync(homes.workspace)).toEqual([]);
  const { directory } = await installSkillBundle(source, { ...homes, scope: 'workspace' });
  writeTree(directory, { 'a.md': 'A' });
  expect((await verifyInstalledSkills({ ...homes, names: ['pdf'] })).skills.map(({ status }) => status)).toEqual([
    'changed',
    'unchanged',
  ]);
  expect(await verifyInstalledSkills({ ...homes, scope: 'user' })).toMatchObject({ valid: true });
  await expect(verifyInstalledSkills({ ...homes, names: ['pfd'] })).rejects.toMatchObject({ code: 'skill-not-found' });
});

test.each([{ 'a.md': 'edited' }, { 'mine.md': '' }, { '.git/HEAD': '' }])(
  'a skill changed by %j is removed only by force',
  async (change) => {
    const { homes, directory } = await installed();
    writeTree(directory, change as Record<string, string>);
    await expect(removeInstalledSkill('pdf', homes)).rejects.toMatchObject({ code: 'skill-changed' });
    expect(treeOf(directory)).toMatchObject({ ...PDF, ...change });
    await removeInstalledSkill('pdf', { ...homes, force: true });
    expect(existsSync(directory)).toBe(false);
  },
);

test('a skill that Skillbelt did not install is removed only by force, even a copy of one that it did', async () => {
  const { homes, root, directory } = await installed();
  writeTree(root, below('mine', PDF));
  cpSync(directory, join(root, 'copy'), { recursive: true });
  expect(await verifyInstalledSkills(homes)).toMatchObject({ valid: true });
  for (const name of ['mine', 'copy']) {
    expect(await verifyInstalledSkills({ ...homes, names: [name] })).toMatchObject({ valid: false });
    await expect(removeInstalledSkill(name, homes)).rejects.toMatchObject({ code: 'skill-not-installed' });
    expect(treeOf(join(root, name))).toMatchObject(PDF);
    await removeInstalledSkill(name, { ...homes, force: true });
  }
  expect(readdirSync(root)).toEqual(['pdf']);
});

test('forcing the removal of a link deletes the link alone', async () => {
  const { homes, directory } = await installed();
  const targetRoot = createTree({ pdf: { link: directory } });
  await expect(removeInstalledSkill('pdf', { targetRoot })).rejects.toMatchObject({ code: 'skill-not-installed' });
  await removeInstalledSkill('pdf', { targetRoot, force: true });
  expect(readdirSync(targetRoot)).toEqual([]);
  expect(await verifyInstalledSkills(homes)).toMatchObject({ skills: [{ status: 'unchanged' }] });
});

test.each(['', '.', '..', '../skills', 'pdf/..', '/'])('not even force removes "%s"', async (name) => {
  const { homes, directory } = await installed();
  await expect(removeInstalledSkill(name, { ...homes, force: true })).rejects.toMatchObject({
    code: 'skill-not-found',
  });
  expect(treeOf(directory)).toMatchObject(PDF);
});

test.each([
  ['"version": 1', '"version": 2', 'record-version-unknown'],
  ['"files"', '"other"', 'record-invalid'],
  ['{', '<<<<<<<', 'record-invalid'],
])('a record with %s changed to %s is a clear error', async (from, to, code) => {
  const { homes, directory } = await installed();
  writeTree(directory, {
    '.skillbelt-install.json': readFileSync(join(directory, '.skillbelt-install.json'), 'utf8').replace(from, to),
  });
  expect(await verifyInstalledSkills(homes)).toMatchObject({
    valid: false,
    skills: [{ status: 'unverifiable', problem: { code } }],
  });
  await expect(removeInstalledSkill('pdf', homes)).rejects.toMatchObject({ code });
});

test("a workspace that links to the user's skills has them verified once", async () => {
  const { homes, root } = await installed();
  writeTree(homes.workspace, { '.agents/skills': { link: root } });
  expect(await verifyInstalledSkills(homes)).toMatchObject({ valid: true, roots: [root], skills: [{ name: 'pdf' }] });
});
