import { join } from 'node:path';
import { beforeEach, expect, test, vi } from 'vitest';
import { createTree, writeTree } from '#testing';
import { commit, git, shellIn } from '../shell.fixture.ts';

const IDENTITY = '[user]\nname = "Ada \\"L\\" #1"\nemail = ada@example.com\n';
const COMMIT_ALL = 'git status --porcelain && git add -A && git commit -qm Second';

beforeEach(() => {
  vi.stubEnv('XDG_CONFIG_HOME', '');
  return () => vi.unstubAllEnvs();
});

function repository(tree, home = {}) {
  const shell = shellIn({ a: '' }, { write: true, userDirectory: createTree({ '.gitconfig': IDENTITY, ...home }) });
  commit(shell.workspace, '.');
  writeTree(shell.workspace, tree);
  return shell;
}

test("git commits under the user's name", async () => {
  const { run, workspace } = repository({ b: '' });
  expect((await run(COMMIT_ALL)).content).toBe('?? b');
  expect(git(workspace, 'log', '-1', '--format=%an', '--name-only')).toBe('Ada "L" #1\n\nb\n');
});

test("a repository in a subfolder commits under its own name, or else the user's", async () => {
  const userDirectory = createTree({ '.gitconfig': IDENTITY });
  const { run, workspace } = shellIn({ 'one/a': '', 'two/a': '' }, { write: true, userDirectory });
  for (const name of ['one', 'two']) commit(join(workspace, name), '.');
  git(join(workspace, 'two'), 'config', 'user.email', 'work@example.com');
  const command = 'for r in one two; do git -C $r commit -qm x --allow-empty; git -C $r log -1 --format=%ae; done';
  expect((await run(command)).content).toBe('ada@example.com\nwork@example.com');
});

test.each([
  { '.config/git/ignore': '*.swp' },
  { '.gitconfig': `${IDENTITY}[core]\nexcludesFile = ~/ignores`, ignores: '*.swp' },
])('what the user ignores everywhere is not committed: %j', async (home) => {
  expect((await repository({ b: '', 'b.swp': '' }, home).run(COMMIT_ALL)).content).toBe('?? b');
});

test('git passes by what .aiignore hides', async () => {
  const { run } = repository({ '.aiignore': '*.key\nsecrets/', 'a [1].key': '', 'secrets/a': '' });
  expect(await run(COMMIT_ALL)).toMatchObject({ isError: false, content: '?? .aiignore' });
});

test("no other setting comes along, nor a file that the repository's configuration names", async () => {
  const { run, workspace } = repository({}, { '.gitconfig': '[github]\ntoken = hunter2', key: 'hunter2' });
  git(workspace, 'config', 'core.excludesFile', '~/key');
  expect(await run('git config --global --includes --list && cat /dev/skillbelt/gitignore')).toMatchObject({
    isError: false,
    content: expect.not.stringContaining('hunter2'),
  });
});

test('in a subfolder, the result says which folder git lacks, and adding it is enough', async () => {
  const { workspace: top } = repository({ 'part/a': '' });
  const workspace = join(top, 'part');
  expect((await shellIn({}, { workspace }).run('git status')).content).toContain(`${top}/.git lies outside`);
  expect((await shellIn({}, { workspace, extraAllowedDirectories: [top] }).run('git status')).isError).toBe(false);
});
