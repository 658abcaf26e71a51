import { expect, test } from 'vitest';
import { project, refusal } from '../tools.fixture.ts';

const TREE = { 'b.txt': '', 'a/deep/c.txt': '', 'node_modules/x/y.js': '', '.gitignore': 'b.txt', 'empty/': '' };

test('one level is listed by name, git-ignored files too', async () => {
  expect((await project(TREE).call('ListDirectory')).content).toBe('.gitignore\na/\nb.txt\nempty/\nnode_modules/');
});

test('depth opens folders, and node_modules only when it is the path', async () => {
  const { call } = project(TREE);
  expect((await call('ListDirectory', { depth: 2 })).content).toBe(
    '.gitignore\na/\na/deep/\nb.txt\nempty/\nnode_modules/',
  );
  expect((await call('ListDirectory', { path: 'node_modules', depth: 2 })).content).toBe('x/\nx/y.js');
});

test('an empty folder, a file and a missing path each say so', async () => {
  const { call } = project(TREE);
  expect((await call('ListDirectory', { path: 'empty' })).content).toBe('The folder is empty.');
  expect(await call('ListDirectory', { path: 'b.txt' })).toMatchObject(refusal('not-a-folder'));
  expect(await call('ListDirectory', { path: 'gone' })).toMatchObject(refusal('path-not-found'));
});

test('a large folder comes in pages', async () => {
  const { call } = project(Object.fromEntries(Array.from({ length: 1001 }, (_, index) => [`f${1000 + index}`, ''])));
  expect((await call('ListDirectory')).content).toContain('offset=1000');
  expect((await call('ListDirectory', { offset: 1000 })).content).toBe('f2000');
});
