import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { commit, git, shellIn } from '../shell.fixture.ts';

const TREE = { '.aiignore': '.env\nlogs/', '.env': 'hunter2', 'a.txt': 'plain' };
const HIDDEN = {
  isError: true,
  content: expect.stringMatching(/^(?!.*hunter2).*objects are hidden.*line 1.*exposeGitObjects/s),
};

test('git works while it holds no ignored file, and stops as soon as it does', async () => {
  const { run, workspace } = shellIn(TREE);
  git(workspace, 'init');
  expect((await run('git status')).isError).toBe(false);
  commit(workspace, 'a.txt');
  await setTimeout(100);
  expect((await run('git show HEAD:a.txt && git reflog -1 --format=')).content).toBe('plain');
  git(workspace, 'add', '.env');
  expect(await run('git show :.env')).toMatchObject(HIDDEN);
});

test('git show of a tracked, ignored file says why it fails and how the host lifts that', async () => {
  const { run, workspace } = shellIn(TREE);
  commit(workspace, '.');
  expect(await run('git show HEAD:.env')).toMatchObject(HIDDEN);
  expect((await run('cat a.txt')).content).toBe('plain');
  expect((await shellIn({}, { workspace, exposeGitObjects: true }).run('git show HEAD:.env')).content).toBe('hunter2');
});

test('a file that is only in an earlier commit counts', async () => {
  const { run, workspace } = shellIn(TREE);
  commit(workspace, '.');
  git(workspace, 'rm', '.env');
  git(workspace, 'commit', '-m', 'Remove the key');
  expect(await run('git show HEAD~:.env')).toMatchObject(HIDDEN);
});

test('a command cannot make git forget the file', async () => {
  const { run, workspace } = shellIn(TREE, { write: true });
  commit(workspace, '.');
  await run('rm -rf .git/index .git/refs .git/logs; mv .git other');
  expect(await run('git show HEAD:.env')).toMatchObject(HIDDEN);
  expect(git(workspace, 'status', '--porcelain')).toBe('');
});

test('a repository inside the workspace counts', async () => {
  const { run, workspace } = shellIn({ '.aiignore': '/a/b/c/.env', 'a/b/c/.env': 'hunter2' });
  commit(join(workspace, 'a/b/c'), '.');
  expect(await run('git -C a/b/c show HEAD:.env')).toMatchObject(HIDDEN);
});

test('a repository above the workspace is out of reach, and counts once the host opens it', async () => {
  const { workspace: top } = shellIn({ 'app/.aiignore': '/.env', 'app/.env': 'hunter2' });
  commit(top, '.');
  const workspace = join(top, 'app');
  expect((await shellIn({}, { workspace }).run('git show HEAD:app/.env')).content).toContain('not a git repository');
  expect(await shellIn({}, { workspace, readable: [top] }).run('git show HEAD:app/.env')).toMatchObject(HIDDEN);
});

test('an ignored file that only a merge commit holds is found', async () => {
  const { run, workspace } = shellIn(TREE);
  commit(workspace, 'a.txt');
  const side = git(workspace, 'commit-tree', '-m', 'Side', '-p', 'HEAD', 'HEAD^{tree}').trim();
  git(workspace, 'merge', '--no-ff', '--no-commit', side);
  git(workspace, 'add', '.env');
  git(workspace, 'commit', '-m', 'Merge');
  git(workspace, 'rm', '--cached', '.env');
  expect(await run('git show HEAD:.env')).toMatchObject(HIDDEN);
});
