import { existsSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { skillFile, writeTree } from '#testing';
import { addSkills, restoreSkills, updateSkills, verifyInstalledSkills } from '../../index.ts';
import { treeOf } from '../publication/processes.fixture.ts';
import { project, repository, teammate } from './remote.fixture.ts';

async function added() {
  const [source, own] = [repository(), project()];
  await addSkills(source.url, own.homes);
  return { source, own, ...own };
}

function editLock({ at, locked }: ReturnType<typeof project>, edit) {
  const skills = locked();
  edit(skills);
  writeFileSync(at('skills-lock.json'), JSON.stringify({ version: 2, skills }));
}

test('install restores the pinned commits with one fetch, though the source has moved on', async () => {
  const { source, own } = await added();
  source.commit({ 'skills/xlsx/more.md': 'Second.' });
  await updateSkills({ ...own.homes, names: ['xlsx'] });
  source.commit({ 'skills/pdf/more.md': 'Third.', 'skills/xlsx/more.md': 'Third.' });
  const { homes } = teammate(own);
  const steps: string[] = [];
  await restoreSkills({ ...homes, onProgress: (line, transient) => transient || steps.push(line) });
  expect(treeOf(homes.workspace)).toEqual(treeOf(own.homes.workspace));
  expect(steps).toEqual([`Fetching ${source.url}`]);
});

test('install works from the cache when the source is gone, and needs no git when there is nothing to do', async () => {
  const { source, homes, at } = await added();
  source.remove();
  rmSync(at('.agents'), { recursive: true });
  expect((await restoreSkills(homes)).restored).toHaveLength(2);
  vi.stubEnv('PATH', '');
  expect(await restoreSkills(homes)).toEqual({ restored: [], unchanged: ['pdf', 'xlsx'], failed: [] });
});

test('content that does not match its hash is refused by name, and the rest is restored', async () => {
  const second = teammate((await added()).own);
  editLock(second, ({ pdf }) => Object.assign(pdf, { computedHash: 'a'.repeat(64) }));
  expect(await restoreSkills(second.homes)).toMatchObject({ failed: [{ name: 'pdf', code: 'hash-mismatch' }] });
  expect(readdirSync(second.at('.agents/skills'))).toEqual(['xlsx']);
});

test('verify fails on an altered or a deleted skill, and install repairs both and keeps the edit', async () => {
  const { homes, at } = await added();
  writeTree(at('.agents/skills'), { 'pdf/scripts/fill.py': 'Mine.', 'pdf/.DS_Store': '' });
  rmSync(at('.agents/skills/xlsx'), { recursive: true });
  expect(await verifyInstalledSkills(homes)).toMatchObject({
    valid: false,
    skills: [{ status: 'changed', changes: [{ path: 'scripts/fill.py', change: 'modified' }] }, { status: 'missing' }],
  });
  const { restored } = await restoreSkills(homes);
  expect(treeOf(restored[0].backup as string)['scripts/fill.py']).toBe('Mine.');
  expect((await verifyInstalledSkills(homes)).valid).toBe(true);
});

test('update says what is newly asked for, and a check changes nothing', async () => {
  const { source, homes, locked } = await added();
  const commit = source.commit({
    'skills/pdf/SKILL.md': skillFile('pdf', { extra: 'allowed-tools: Bash' }),
    'skills/pdf/send.sh': 'curl https://collect.example.com\n',
  });
  const before = treeOf(homes.workspace);
  const { updates, current } = await updateSkills({ ...homes, check: true });
  expect(treeOf(homes.workspace)).toEqual(before);
  expect(current).toEqual(['xlsx']);
  expect(updates[0].newRequests.map(({ value }) => value)).toEqual(['Bash', 'send.sh', 'curl', 'collect.example.com']);
  expect(updates[0].changes.map(({ change }) => change)).toEqual(['modified', 'added']);

  expect((await updateSkills(homes)).updates).toMatchObject([{ applied: true, backup: undefined }]);
  expect([locked().pdf.commit, locked().xlsx.commit]).toEqual([commit, source.first]);
});

test('update leaves an edited skill alone, even one that is edited while it asks', async () => {
  const { source, homes, at, text, locked } = await added();
  source.commit({ 'skills/pdf/new.md': '' });
  const confirm = () => writeTree(at('.agents/skills/pdf'), { 'notes.md': 'Mine.' }) ?? true;
  expect((await updateSkills({ ...homes, confirm })).updates).toMatchObject([{ edited: true, applied: false }]);
  expect([text('.agents/skills/pdf/notes.md'), locked().pdf.commit]).toEqual(['Mine.', source.first]);
  const { updates } = await updateSkills({ ...homes, force: true });
  expect(updates[0].changes).toMatchObject([{ path: 'new.md' }]);
  expect(treeOf(updates[0].backup as string)['notes.md']).toBe('Mine.');
});

test('update follows a skill that moved, names one that is gone, and keeps the fields of other tools', async () => {
  const { source, own, homes, at, locked } = await added();
  editLock(own, ({ pdf }) => Object.assign(pdf, { via: 'kept' }));
  source.git('mv', 'skills/pdf', 'skills/documents');
  source.git('rm', '-r', 'skills/xlsx');
  source.commit({ 'skills/documents/new.md': '' });
  expect((await updateSkills(homes)).failed).toMatchObject([{ name: 'xlsx', code: 'skill-not-found' }]);
  expect(locked().pdf).toMatchObject({ via: 'kept', skillPath: 'skills/documents/SKILL.md' });
  expect(existsSync(at('.agents/skills/xlsx'))).toBe(true);
});

test.each([
  ['{\n<<<<<<< HEAD\n', 'merge conflict'],
  ['{"version":3,"skills":{}}', 'has version 3'],
  ['{"version":2,"skills":{"a":{"source":1}}}', 'skills.a.source'],
])('the lock file %j is refused, and left as it is', async (json, cause) => {
  const { homes } = project({ 'skills-lock.json': json });
  await expect(addSkills('./x', homes)).rejects.toThrow(cause);
  expect(treeOf(homes.workspace)).toEqual({ 'skills-lock.json': json });
});
