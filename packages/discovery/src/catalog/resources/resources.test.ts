import { renameSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { skillFile, writeTree } from '#testing';
import { load, WORKSPACE } from '../load-catalog.fixture.ts';
import { listResources } from './list-resources.ts';
import { readResource } from './read-resource.ts';

const A = `${WORKSPACE}/a`;

function setUp() {
  const catalog = load({
    [`${A}/SKILL.md`]: skillFile('a'),
    [`${A}/references/guide.md`]: '\ufeffGuide',
    [`${A}/scripts/run.PY`]: 'pass',
    [`${A}/build/logo.png`]: new Uint8Array([0x89, 0xff]),
    [`${A}/alias.json`]: { link: 'scripts/run.PY' },
    [`${A}/leak.md`]: { link: '../a-private/key' },
    [`${A}/up`]: { link: '..' },
    [`${A}/.env`]: 'SECRET',
    [`${A}/.git/HEAD`]: '',
    [`${WORKSPACE}/a-private/key`]: 'SECRET',
    'ws/.aiignore': '.env',
  });
  return { root: catalog.root, skill: catalog.require('a') };
}

test('resources are listed with their type and size', async () => {
  const { skill } = setUp();
  expect(await listResources(skill)).toEqual([
    { path: 'alias.json', type: 'instructions', size: 4 },
    { path: 'build/logo.png', type: 'data', size: 2 },
    { path: 'references/guide.md', type: 'instructions', size: 8 },
    { path: 'scripts/run.PY', type: 'code', size: 4 },
  ]);
  expect(await listResources(skill, { type: 'code' })).toHaveLength(1);
});

test('a resource is read as text or as bytes', async () => {
  const { root, skill } = setUp();
  expect(await readResource(join(root, A), 'references/guide.md')).toBe('Guide');
  expect([...(await readResource(skill, 'build/logo.png', { as: 'bytes' }))]).toEqual([0x89, 0xff]);
});

test.each([
  ['../a-private/key', 'resource-outside'],
  ['leak.md', 'resource-outside'],
  ['up/a-private/key', 'resource-outside'],
  ['.env', 'path-ignored'],
  ['scripts', 'resource-unreadable'],
  ['a\0b', 'resource-unreadable'],
  ['build/logo.png', 'resource-not-text'],
])('%j is refused with %s', async (path, code) => {
  await expect(readResource(setUp().skill, path)).rejects.toMatchObject({ code });
});

test('a miss names the nearest resource', async () => {
  await expect(readResource(setUp().skill, 'guide.md')).rejects.toThrow('Did you mean "references/guide.md"?');
});

test('a resource may have 64 MiB', async () => {
  const { root, skill } = setUp();
  truncateSync(join(root, A, 'build/logo.png'), 2 ** 26);
  expect((await readResource(skill, 'build/logo.png', { as: 'bytes' })).length).toBe(2 ** 26);
  truncateSync(join(root, A, 'build/logo.png'), 2 ** 26 + 1);
  await expect(readResource(skill, 'build/logo.png')).rejects.toMatchObject({ code: 'file-too-large' });
});

test("a link that takes the folder's place leads nowhere", async () => {
  const { root, skill } = setUp();
  renameSync(join(root, A), join(root, 'moved'));
  writeTree(root, { [A]: { link: 'a-private' } });
  expect(await listResources(skill)).toEqual([]);
  await expect(readResource(skill, 'key')).rejects.toMatchObject({ code: 'resource-outside' });
});

test('no path reaches a secret', async () => {
  const { root, skill } = setUp();
  const part = fc.constantFrom(
    '..',
    '.',
    '',
    'up',
    'a',
    'a-private',
    'key',
    'leak.md',
    '.env',
    'scripts',
    join(root, WORKSPACE),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(part, { maxLength: 5 }), async (parts) => {
      expect(await readResource(skill, parts.join('/')).catch(() => '')).not.toBe('SECRET');
    }),
  );
});
