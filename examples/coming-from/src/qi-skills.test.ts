import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  exportWorkspaceDraft,
  installSkillBundle,
  loadAgentDefinitions,
  loadCatalog,
  parseFrontmatter,
  parseSkill,
  updateWorkspace,
} from '@skillbelt/agent';
import { expect, test } from 'vitest';
import { createTree, skillFile } from '#testing';
import { skillbelt } from '../../../packages/agent/src/cli/skillbelt.fixture.ts';
import { names, project } from './project.fixture.ts';

test('SkillLoader, SkillCatalog', () => {
  const options = project(
    { 'agents/a.md': '---\ndescription: A.\nversion: 1.10\n---\n', 'agents/b.md': '---\ndescription: B.\n---\n' },
    { '.agents/skills/review/SKILL.md': skillFile('review') },
  );
  expect(loadCatalog(options).skills).toMatchObject([{ source: { origin: 'workspace' }, version: 'unversioned' }]);
  expect(loadAgentDefinitions({ ...options, directories: ['agents'] }).agents).toMatchObject([
    { name: 'a', version: '1.10' },
    { name: 'b', version: 'unversioned' },
  ]);
});

test('parseFrontmatter(text, label)', () => {
  const text = '---\nname: notes\n---\nSteps.';
  expect(parseFrontmatter(text, { path: 'notes.md' })).toMatchObject({
    frontmatter: { name: 'notes' },
    body: 'Steps.',
  });
  expect(parseSkill(text, { path: 'notes.md' })).toMatchObject({
    skill: null,
    diagnostics: [{ code: 'description-missing', path: 'notes.md' }],
  });
});

test('Linked roots are rejected', () => {
  const options = project({ 'real/SKILL.md': skillFile('ship'), '.agents/skills/ship': { link: '../../real' } });
  expect(names(loadCatalog(options).skills)).toContain('ship');
  expect(names(loadCatalog({ ...options, symlinks: 'reject' }).skills)).toEqual(['review']);
});

test('SkillCatalog.install', async () => {
  const options = project();
  const compatibilityRoots = [createTree({ '.system/ship/SKILL.md': skillFile('ship') })];
  const install = (more) => installSkillBundle('ship', { ...options, compatibilityRoots, ...more });
  expect((await install()).directory).toBe(join(options.userDirectory, '.agents/skills/ship'));
  expect((await install({ scope: 'workspace' })).directory).toBe(join(options.workspace, '.agents/skills/ship'));
  await expect(install()).rejects.toMatchObject({ code: 'skill-exists' });
});

test('exportWorkspaceDraft, updateWorkspace on the catalog', async () => {
  const options = project();
  const draft = await exportWorkspaceDraft('review', 'drafts/review', options);
  appendFileSync(join(draft.directory, 'SKILL.md'), 'Check the tests.\n');
  await updateWorkspace('review', draft.directory, draft.digest, options);
  expect(readFileSync(loadCatalog(options).require('review').path, 'utf8')).toContain('Check the tests.');
});

test('.qi/skills, ~/.qi/skills', async () => {
  const options = project(
    { '.qi/skills/ship/SKILL.md': skillFile('ship') },
    { '.qi/skills/own/SKILL.md': skillFile('own') },
  );
  await skillbelt(options.workspace, ['migrate', '--apply'], { home: options.userDirectory });
  await skillbelt(options.workspace, ['install', 'own'], { home: options.userDirectory });
  expect(names(loadCatalog(options).skills).sort()).toEqual(['own', 'review', 'ship']);
});
