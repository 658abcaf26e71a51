import { join } from 'node:path';
import { expect, test } from 'vitest';
import { skillFile } from '#testing';
import { codes, load, names, USER, WORKSPACE } from '../catalog/load-catalog.fixture.ts';
import { loadCatalog } from '../catalog/load-catalog.ts';

const outside = { 'outside/skills/a/SKILL.md': skillFile('a') };

test("a link in the user's root leads anywhere", () => {
  const catalog = load({ ...outside, [`${USER}/a`]: { link: '../../../outside/skills/a' } });
  expect(catalog.skills).toMatchObject([{ directory: join(catalog.root, 'outside/skills/a') }]);
  expect(catalog.roots).toEqual([join(catalog.root, 'outside/skills/a')]);
  const home = join(catalog.root, 'home');
  expect(names(loadCatalog({ workspace: home, userDirectory: home }))).toEqual(['a']);
});

test.each([
  [`${WORKSPACE}/a`, '../../../outside/skills/a'],
  [`${WORKSPACE}/a/SKILL.md`, '../../../../outside/skills/a/SKILL.md'],
  [WORKSPACE, '../../outside/skills'],
  ['ws/.agents', '../outside'],
])('the link %s may leave the workspace only for a named source', (path, link) => {
  const tree = { ...outside, [path]: { link } };
  expect(load(tree)).toMatchObject({
    skills: [],
    roots: [],
    diagnostics: [{ severity: 'error', code: 'link-refused' }],
  });
  const named = load(tree, { directories: ['../outside'] });
  expect(names(named)).toEqual(['a']);
  expect(codes(named)).toEqual([]);
});

test("a link in the workspace may lead to the workspace or to the user's root", () => {
  const catalog = load({
    'ws/shared/a/SKILL.md': skillFile('a'),
    [`${USER}/b/SKILL.md`]: skillFile('b'),
    [`${WORKSPACE}/a`]: { link: '../../shared/a' },
    [`${WORKSPACE}/b`]: { link: `../../../${USER}/b` },
  });
  expect(catalog).toMatchObject({ skills: [{ name: 'a' }, { name: 'b' }], diagnostics: [] });
});

test('a link does not get round .aiignore', () => {
  const tree = {
    'ws/.aiignore': 'secret/',
    'ws/secret/a/SKILL.md': skillFile('a'),
    [`${WORKSPACE}/a`]: { link: '../../secret/a' },
  };
  expect(load(tree).skills).toEqual([]);
});

test('with symlinks rejected, no link is followed', () => {
  const tree = {
    ...outside,
    named: { link: 'outside/skills' },
    [`${USER}/a`]: { link: '../../../outside/skills/a' },
    [`${USER}/b/SKILL.md`]: { link: 'real.md' },
    [`${USER}/b/real.md`]: skillFile('b'),
  };
  const catalog = load(tree, { symlinks: 'reject', directories: ['../named'] });
  expect(catalog.skills).toEqual([]);
  expect(codes(catalog)).toEqual(['link-refused', 'link-refused', 'link-refused']);
});

test('no link leaves a plugin', () => {
  const tree = { ...outside, 'plugin/skills/a': { link: '../../outside/skills/a' } };
  expect(codes(load(tree, { directories: [{ path: '../plugin/skills', pluginRoot: '../plugin' }] }))).toEqual([
    'link-refused',
  ]);
});

test('loops and broken links end the search of nothing else', () => {
  const catalog = load({
    [`${WORKSPACE}/alias`]: { link: 'z' },
    [`${WORKSPACE}/gone`]: { link: 'nowhere' },
    [`${WORKSPACE}/group/up`]: { link: '..' },
    [`${WORKSPACE}/self`]: { link: 'self' },
    [`${WORKSPACE}/z/SKILL.md`]: skillFile('z'),
  });
  expect(names(catalog)).toEqual(['z']);
  expect(codes(catalog)).toEqual(['link-broken', 'link-broken']);
});

test("a source is one root, unless it would open the workspace, the user's folder or a link's target", () => {
  const tree = {
    ...outside,
    'ws/x/b/SKILL.md': skillFile('b'),
    'home/c/SKILL.md': skillFile('c'),
    'ws/link': { link: '../outside' },
  };
  const rootsOf = (directory: string) => {
    const { root, roots } = load(tree, { directories: [directory] });
    return roots.map((path) => path.slice(root.length + 1));
  };
  expect(['../outside', 'x', '.', '~', 'link'].flatMap(rootsOf)).toEqual([
    'outside',
    'ws/x',
    'ws/x/b',
    'home/c',
    'outside/skills/a',
  ]);
});
