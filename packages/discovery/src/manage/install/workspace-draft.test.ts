import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createTree, skillFile, type Tree, writeTree } from '#testing';
import { exportWorkspaceDraft, installSkillBundle, updateWorkspace, verifyInstalledSkills } from '../../index.ts';
import { below, treeOf } from '../publication/processes.fixture.ts';

const PDF = { 'SKILL.md': skillFile('pdf'), 'old.md': 'old' };

async function exported(files: Tree = PDF, others: Tree = {}) {
  const homes = { workspace: createTree({ ...below('.agents/skills/pdf', files), ...others }) };
  const draft = await exportWorkspaceDraft('pdf', 'drafts/pdf', homes);
  const update = () => updateWorkspace('pdf', draft.directory, draft.digest, homes);
  return { homes, draft, update, skill: join(homes.workspace, '.agents/skills/pdf') };
}

test('an edited draft replaces the skill, and its digest serves once', async () => {
  const { draft, update, skill } = await exported();
  rmSync(join(draft.directory, 'old.md'));
  writeTree(draft.directory, { 'new.md': 'new' });
  expect(treeOf(skill)).toEqual(PDF);
  expect((await update()).digest).not.toBe(draft.digest);
  expect(treeOf(skill)).toEqual({ 'SKILL.md': PDF['SKILL.md'], 'new.md': 'new' });
  expect(treeOf(draft.directory)).toEqual(treeOf(skill));
  expect(readdirSync(join(skill, '..'))).toEqual(['pdf']);
  await expect(update()).rejects.toMatchObject({ code: 'skill-changed' });
});

test('an update is refused when the skill has changed since the export', async () => {
  const { update, skill } = await exported();
  writeTree(skill, { 'old.md': 'a colleague was here' });
  await expect(update()).rejects.toMatchObject({ code: 'skill-changed' });
  expect(treeOf(skill)['old.md']).toBe('a colleague was here');
});

test.each(['No front matter.', skillFile('other')])('a draft that is not this skill is refused', async (text) => {
  const { draft, update, skill } = await exported();
  writeTree(draft.directory, { 'SKILL.md': text });
  await expect(update()).rejects.toMatchObject({ code: 'bundle-invalid' });
  expect(treeOf(skill)).toEqual(PDF);
});

test('hidden, linked and ignored files stay out of the draft and survive the update', async () => {
  const files = { ...PDF, '.git/HEAD': 'main', shared: { link: '../common' }, 'private/key': 'secret' };
  const { draft, update, skill } = await exported(files, { '.aiignore': '/.agents/skills/pdf/private/' });
  expect(treeOf(draft.directory)).toEqual(PDF);
  writeTree(draft.directory, { 'private/key': 'overwritten' });
  await expect(update()).rejects.toMatchObject({ code: 'draft-conflict' });
  rmSync(join(draft.directory, 'private'), { recursive: true });
  await update();
  expect(treeOf(skill)).toEqual(files);
});

test('an installed skill still verifies after an update', async () => {
  const homes = { workspace: createTree(), userDirectory: createTree() };
  await installSkillBundle(createTree(PDF), { ...homes, scope: 'workspace' });
  const { directory, digest } = await exportWorkspaceDraft('pdf', createTree(), homes);
  writeTree(directory, { 'old.md': 'new' });
  await updateWorkspace('pdf', directory, digest, homes);
  expect((await verifyInstalledSkills(homes)).skills).toMatchObject([{ status: 'unchanged', source: directory }]);
});

test('a skill in a folder of another name is addressed by its folder', async () => {
  const { update } = await exported({ 'SKILL.md': skillFile('pdf-tools') });
  expect(await update()).toMatchObject({ name: 'pdf' });
});

test.each([
  ['pdf', 'drafts/pdf', 'draft-exists'],
  ['pdf', '.agents/skills/draft', 'source-overlaps-target'],
  ['linked', 'next', 'unsafe-link'],
  ['hidden', 'next', 'path-ignored'],
  ['../skills', 'next', 'skill-not-found'],
])('exporting %s to %s is refused', async (name, destination, code) => {
  const { homes } = await exported(PDF, {
    '.agents/skills/linked': { link: 'pdf' },
    ...below('.agents/skills/hidden', PDF),
    '.aiignore': 'hidden/',
  });
  const before = treeOf(homes.workspace);
  await expect(exportWorkspaceDraft(name, destination, homes)).rejects.toMatchObject({ code });
  expect(treeOf(homes.workspace)).toEqual(before);
});
