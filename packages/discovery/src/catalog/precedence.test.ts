import { join } from 'node:path';
import { discoverAgentInstructions } from '@skillbelt/policy';
import { expect, test } from 'vitest';
import { createTree, type Tree } from '#testing';
import { loadCatalog } from './load-catalog.ts';
import { listResources } from './resources/list-resources.ts';
import { readResource } from './resources/read-resource.ts';

const skill = (name: string, description = 'Does it.') => `---\nname: ${name}\ndescription: ${description}\n---\nGo.`;

function inPackage(tree: Tree) {
  const root = createTree({ 'repo/.git/HEAD': '', 'repo/packages/a/': '', 'home/': '', ...tree });
  const options = { workspace: join(root, 'repo/packages/a'), userDirectory: join(root, 'home') };
  return { root, options, catalog: loadCatalog(options) };
}

test('skills and AGENTS.md load from each parent up to the top of the repository', () => {
  const { root, options, catalog } = inPackage({
    '.agents/skills/outside/SKILL.md': skill('outside'),
    'repo/.agents/skills/ship/SKILL.md': skill('ship', 'Top.'),
    'repo/.agents/skills/lint/SKILL.md': skill('lint', 'Top.'),
    'repo/packages/.agents/skills/ship/SKILL.md': skill('ship', 'Nearer.'),
    'home/.agents/skills/lint/SKILL.md': skill('lint', 'User.'),
    'AGENTS.md': 'Outside.',
    'repo/AGENTS.md': 'Top.',
    'repo/packages/a/AGENTS.md': 'Own.',
  });
  expect(catalog.skills.map(({ name, description }) => `${name} ${description}`)).toEqual([
    'ship Nearer.',
    'lint Top.',
  ]);
  expect(catalog.roots).toEqual(['packages/.agents/skills', '.agents/skills'].map((path) => join(root, 'repo', path)));
  expect(discoverAgentInstructions(options).content).toBe('Top.\n\nOwn.');
  expect(loadCatalog({ ...options, workspaceSkills: false }).skills).toMatchObject([{ description: 'User.' }]);
});

test('a link above the workspace stays in the repository, and does not widen the workspace', () => {
  const { root, catalog } = inPackage({
    'elsewhere/SKILL.md': skill('out'),
    'repo/SKILL.md': skill('top'),
    'repo/tools/ok/SKILL.md': skill('ok'),
    'repo/.agents/skills/out': { link: '../../../elsewhere' },
    'repo/.agents/skills/top': { link: '../..' },
    'repo/.agents/skills/ok': { link: '../../tools/ok' },
  });
  expect(catalog.roots).toEqual([join(root, 'repo/tools/ok')]);
});

test.each(['.archive/ship', 'old/ship', 'backup-ship', '.ship'])('the live skill wins over %s', (copy) => {
  const { catalog } = inPackage({
    [`home/.agents/skills/${copy}/SKILL.md`]: skill('ship', 'Old.'),
    'home/.agents/skills/ship/SKILL.md': skill('ship', 'Live.'),
  });
  expect([catalog.get('ship'), ...catalog.shadowed]).toMatchObject([{ description: 'Live.' }, { description: 'Old.' }]);
});

test('a copy of a skill is held to the same rules, wherever the skill lies', async () => {
  const files = { 'SKILL.md': skill('ship'), 'a.key': '', id_rsa: '', '.npmrc': '_auth=hunter2' };
  for (const base of ['repo', 'home']) {
    const tree = Object.entries(files).map(([name, text]) => [`${base}/.agents/skills/ship/${name}`, text]);
    const rules = { 'repo/.aiignore': '*.key' };
    const own = base === 'home' ? { 'home/.agents/skills/ship/.cursorignore': '*.key\n.cursorignore' } : {};
    const copy = structuredClone(inPackage({ ...rules, ...own, ...Object.fromEntries(tree) }).catalog.require('ship'));
    for (const name of ['a.key', 'id_rsa']) {
      await expect(readResource(copy, name)).rejects.toMatchObject({ code: 'path-ignored' });
    }
    expect(await listResources(copy)).toMatchObject([{ path: '.npmrc' }]);
    expect(await readResource(copy, '.npmrc')).toBe('_auth=REDACTED');
  }
});
