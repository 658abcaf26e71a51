import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { loadCatalog } from '@skillbelt/agent';
import { executeScript } from '@skillbelt/sandbox-tools';
import { expect, test } from 'vitest';
import { createTree, skillFile } from '#testing';
import { names, REVIEW } from './project.fixture.ts';

const folder = (files = {}) => createTree({ 'review/SKILL.md': REVIEW, ...files });
const load = (path, options) => loadCatalog({ directories: [path], sourceMode: 'replace', ...options });

test('discoverSkills(path, { recursive, ignoreDirs })', () => {
  const path = folder({ 'team/ship/SKILL.md': skillFile('ship'), 'old/plan/SKILL.md': skillFile('plan') });
  expect(names(load(path, { recursive: false }).skills)).toEqual(['review']);
  expect(names(load(path, { ignoreDirs: ['old'] }).skills)).toEqual(['review', 'ship']);
});

test('loadSkillMetadata(path)', () => {
  const [skill] = loadCatalog({ files: [join(folder(), 'review/SKILL.md')], sourceMode: 'replace' }).skills;
  expect(skill).toMatchObject({ name: 'review', description: 'Reviews code for bugs.' });
  expect(skill.body).toBeUndefined();
});

test('getSkillByName(path, name)', () => {
  const catalog = load(folder());
  expect([catalog.get('review').name, catalog.get('reviw')]).toEqual(['review', undefined]);
  expect(() => catalog.require('reviw')).toThrow('review');
});

test('SkillInfo; SkillDiagnostic.type', () => {
  const path = folder({ 'broken/SKILL.md': '---\nname: broken\n---\n' });
  const { skills, diagnostics } = load(path);
  expect(skills).toMatchObject([{ path: join(path, 'review/SKILL.md'), directory: join(path, 'review') }]);
  expect(diagnostics).toContainEqual(
    expect.objectContaining({ severity: 'error', path: join(path, 'broken/SKILL.md') }),
  );
});

test('executeScript', async () => {
  const skill = createTree({ 'scripts/save.sh': 'echo "$1" > out.txt && cat out.txt' });
  const workspace = createTree();
  const options = { args: ['a b'], cwd: workspace };
  await expect(executeScript(skill, 'scripts/save.sh', options)).rejects.toMatchObject({ name: 'ExecutionError' });
  expect(existsSync(join(workspace, 'out.txt'))).toBe(false);
  expect(await executeScript(skill, 'scripts/save.sh', { ...options, write: true })).toMatchObject({
    stdout: 'a b\n',
    exitCode: 0,
  });
});
