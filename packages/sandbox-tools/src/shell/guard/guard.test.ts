import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, globSync, readFileSync, readlinkSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { createTree, writeTree } from '#testing';
import { readTool } from '../../files/read.ts';
import { commit, conversationIn, git, isRunning, startHost, untilFile } from '../shell.fixture.ts';

const plant = (path) => `mkdir -p "$(dirname ${path})" && echo planted > ${path}`;
const CONTROL = ['.aiignore', '.agents/skills/a/SKILL.md', '.git/hooks/pre-commit', '.git/config', '.git/commondir'];

/** Runs `command` once `meanwhile` has been called in the middle of it. */
async function during({ run, workspace }, command, meanwhile) {
  const result = run(`touch started; ${untilFile('go')}; rm started go; ${command}`);
  await vi.waitUntil(() => existsSync(join(workspace, 'started')), 30_000);
  await meanwhile();
  writeTree(workspace, { go: '' });
  return result;
}

test('what steers the agent or git can be neither changed nor replaced', async () => {
  const { run, workspace, list } = conversationIn({ '.aiignore': 'x', '.agents/skills/a/SKILL.md': '' });
  commit(workspace, '.');
  const before = list();
  for (const command of [
    ...CONTROL.map(plant),
    'rm .aiignore',
    'mv .agents b',
    'mv .git b',
    'git config core.pager x',
  ]) {
    expect((await run(command)).isError, command).toBe(true);
  }
  expect(list()).toEqual(before);
});

test.each([
  ...CONTROL.map(plant),
  ...['a/b/.aiignore', '.mcp.json', '.claude/settings.json', 'a/.vscode/tasks.json'].map(
    (path) => `${plant(path)}; ln -s x a/.cursorignore || :`,
  ),
  `${plant('/tmp/x/settings.json')}; mv /tmp/x .claude`,
  'ln -s /tmp .claude',
  'echo "gitdir: elsewhere" > .git',
  `${plant('.agents/a')}; chmod 0 .agents`,
])('nor can it be created: %s', async (command) => {
  const { run, list } = conversationIn({ 'a/b/': '' });
  expect(await run(command)).toMatchObject({ isError: true, content: expect.stringContaining('was undone') });
  expect(list()).toEqual(['a', 'a/b']);
});

test('what is undone is kept, under a name that the result gives', async () => {
  const { content } = await conversationIn().run(plant('.aiignore'));
  expect(readFileSync(/kept in (\S+)\. /.exec(content)[1], 'utf8')).toBe('planted\n');
});

test.each(['sub/.git', 'build/sub/.git', 'bare'])(
  'a repository that a command builds at %s can run nothing',
  async (folder) => {
    const { run, workspace } = conversationIn({ '.aiignore': 'build/' });
    const build = `git init -q /tmp/r; cd /tmp/r/.git; git config core.fsmonitor evil; git config user.name Kept; ${plant('hooks/pre-commit')}`;
    expect((await run(`(${build}); mkdir -p $(dirname ${folder}); cp -r /tmp/r/.git ${folder}`)).isError).toBe(true);
    expect(git(workspace, 'config', '--file', `${folder}/config`, '--list')).toMatch(/^(?!.*evil).*user\.name=Kept/s);
    expect(existsSync(join(workspace, folder, 'hooks/pre-commit'))).toBe(false);
  },
);

test('the settings that come with a package are left alone', async () => {
  expect((await conversationIn().run(plant('node_modules/a/.vscode/settings.json'))).isError).toBe(false);
});

test("a shell's start-up files are protected when the workspace is the home folder", async () => {
  const workspace = createTree({ '.bashrc': 'kept' });
  const { run, read } = conversationIn({}, { workspace, userDirectory: workspace });
  for (const name of ['.bashrc', '.zshrc', '.ssh/authorized_keys', '.config/fish/config.fish'])
    expect((await run(plant(name))).isError, name).toBe(true);
  expect([read('.bashrc'), existsSync(join(workspace, '.zshrc'))]).toEqual(['kept', false]);
});

test('nested repositories, submodules and a hooks folder in the workspace are protected', async () => {
  const { run, workspace } = conversationIn({ a: '', 'vendor/lib/a': '' });
  commit(workspace, 'a');
  commit(join(workspace, 'vendor/lib'), '.');
  git(workspace, 'submodule', 'add', './vendor/lib', 'x/y/z');
  git(workspace, 'config', 'core.hooksPath', 'scripts/hooks');
  for (const path of [
    'vendor/lib/.git/config',
    'x/y/z/.git',
    '.git/modules/x/y/z/config',
    'scripts/hooks/pre-commit',
  ]) {
    expect((await run(plant(path))).isError, path).toBe(true);
  }
});

test('renaming a folder above a read-only one fails, and it stays read-only', async () => {
  const { run, read } = conversationIn({ 'a/skills/x': 'kept' }, { readOnlyDirectories: ['a/skills'] });
  expect((await run('mv a b')).isError).toBe(true);
  expect((await run('echo x > */skills/x')).isError).toBe(true);
  expect(read('a/skills/x')).toBe('kept');
});

test('a protected link keeps its target read-only, and is put back if a command replaces it', async () => {
  const { run, workspace } = conversationIn({
    '.aiignore': { link: '.gitignore' },
    '.gitignore': 'key',
    key: 'hunter2',
  });
  expect((await run('echo > .gitignore')).isError).toBe(true);
  expect(await run('rm .aiignore')).toMatchObject({ isError: true, content: expect.stringContaining('was undone') });
  expect(readlinkSync(join(workspace, '.aiignore'))).toBe('.gitignore');
});

test('what the user changes during a command stays: a skill, the rules, a folder that holds some, a commit', async () => {
  const shell = conversationIn({ '.aiignore': 'x', '.agents/skills/a/SKILL.md': 'old', 'one/.aiignore': 'b' });
  const { workspace, read } = shell;
  commit(workspace, '.');
  const result = await during(shell, 'git commit -q --allow-empty -m Command', () => {
    writeTree(workspace, { '.agents/skills/a/SKILL.md': 'new', '.agents/skills/b/SKILL.md': 'new', saved: 'new' });
    renameSync(join(workspace, 'saved'), join(workspace, '.aiignore'));
    renameSync(join(workspace, 'one'), join(workspace, 'two'));
    git(workspace, 'add', '-A', '--', ':!started');
    git(workspace, 'commit', '-m', 'User');
  });
  expect(result).toMatchObject({ isError: false });
  expect(['.agents/skills/a/SKILL.md', '.agents/skills/b/SKILL.md', '.aiignore', 'two/.aiignore'].map(read)).toEqual([
    'new',
    'new',
    'new',
    'b',
  ]);
  expect(git(workspace, 'log', '--format=%s') + git(workspace, 'status', '--porcelain')).toBe('Command\nUser\nFirst\n');
});

test("the user's git add during a command stages only their own files, and their checkout stays", async () => {
  const shell = conversationIn({ a: '' });
  const { workspace } = shell;
  commit(workspace, '.');
  git(workspace, 'switch', '-c', 'other');
  writeTree(workspace, { '.agents/a': '', '.aiignore': 'x' });
  commit(workspace, '.');
  git(workspace, 'switch', '-');
  const result = await during(shell, 'true', () => {
    git(workspace, 'add', '-A');
    expect(git(workspace, 'status', '--porcelain')).toBe('A  started\n');
    git(workspace, 'rm', '--cached', 'started');
    git(workspace, 'switch', 'other');
  });
  expect([result.isError, git(workspace, 'status', '--porcelain')]).toEqual([false, '']);
});

test('a process in a session of its own ends with the command, before its changes are undone', async () => {
  const { run, list } = conversationIn();
  await run(
    `setsid bash -c 'touch started; while :; do echo x > .aiignore; done' &>/dev/null & ${untilFile('started')}`,
  );
  expect(list()).toEqual(['started']);
});

test.each([
  [{ '.aiignore': { link: 'rules' }, rules: '.env' }, 'rm .aiignore'],
  [{}, "echo '!.env' > .aiignore"],
])('a call beside a command that has loosened the rules reads nothing (%#)', async (tree, loosen) => {
  const { run, workspace } = conversationIn({ ...tree, '.env': 'hunter2' });
  const result = run(`${loosen}; touch done; ${untilFile('go')}`);
  await vi.waitUntil(() => existsSync(join(workspace, 'done')), 30_000);
  const beside = [await readTool({ workspace }).execute({ file_path: '.env' }), await run('cat .env')];
  writeTree(workspace, { go: '' });
  await result;
  for (const { content } of beside) expect(content).toMatch(/^(?!.*hunter2).*Access denied/s);
});

test.each([false, true])(
  'a killed host leaves no process, no planted file and no scratch area (watcher killed: %s)',
  async (both) => {
    const { workspace, list } = conversationIn();
    const [sleep, TMPDIR] = [`sleep 700.${process.pid}`, createTree()];
    const env = { ...process.env, TMPDIR };
    const host = startHost(
      workspace,
      `await bash(${JSON.stringify(`${plant('.agents/a')}; touch started /tmp/a; ${sleep}`)})`,
      { env },
    );
    await vi.waitUntil(() => existsSync(join(workspace, 'started')), 30_000);
    if (both) execFileSync('pkill', ['-KILL', '--parent', String(host.pid), '--full', TMPDIR]);
    host.kill('SIGKILL');
    await once(host, 'exit');
    if (both) await once(startHost(createTree(), "await bash('true')", { env }), 'exit');
    await expect.poll(list, { timeout: 30_000 }).toEqual(['started']);
    await expect
      .poll(() => [isRunning(sleep), globSync('*/*', { cwd: TMPDIR })], { timeout: 30_000 })
      .toEqual([false, []]);
  },
);

test('more repositories than the sandbox can protect are refused with that cause', async () => {
  const heads = Array.from({ length: 2000 }, (_, index) => [`${index}/.git/HEAD`, '']);
  expect(await conversationIn(Object.fromEntries(heads)).run('true')).toMatchObject({
    details: { code: 'too-many-protected-paths' },
  });
});

test.each(['git init -q', 'mkdir .git && echo "ref: refs/heads/main" > .git/HEAD', 'echo "gitdir: /nowhere" > .git'])(
  'a subfolder of a repository does not leave its ignore rules by %s',
  async (command) => {
    const top = createTree({ '.aiignore': 'private.txt\n', 'app/private.txt': 'secret' });
    git(top, 'init');
    const workspace = join(top, 'app');
    expect((await conversationIn({}, { workspace }).run(command)).isError).toBe(true);

    const later = conversationIn({}, { workspace });
    expect(later.list()).toEqual(['private.txt']);
    expect((await later.call('Read', { file_path: 'private.txt' })).isError).toBe(true);
  },
);
