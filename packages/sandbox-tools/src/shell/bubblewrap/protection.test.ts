import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { FROM_SOURCE, writeTree } from '#testing';
import { readTool } from '../../files/read.ts';
import { commit, git, isRunning, shellIn } from '../shell.fixture.ts';

const plant = (path) => `mkdir -p "$(dirname ${path})" && echo planted > ${path}`;
const CONTROL = ['.aiignore', '.agents/skills/a/SKILL.md', '.git/hooks/pre-commit', '.git/config', '.git/commondir'];
const untilFile = (name) => `until [ -e ${name} ]; do sleep 0.01; done`;

/** Another process that runs a writing command, and fails if that does. */
function hostRunning(workspace, command, times = 1) {
  const program = `import { bashTool } from '${new URL('../bash-tool.ts', import.meta.url)}';
    const [, workspace, command] = process.argv;
    const bash = bashTool({ workspace, write: true });
    for (let run = 0; run < ${times}; run++) {
      const { isError, content } = await bash.execute({ command });
      if (isError) throw new Error(content);
    }`;
  const args = [...FROM_SOURCE, '--input-type=module', '-e', program, workspace, command];
  const host = spawn(process.execPath, args, { stdio: 'inherit' });
  onTestFinished(() => host.kill('SIGKILL'));
  return host;
}

test('what steers the agent or git can be neither changed nor replaced', async () => {
  const { run, workspace, list } = shellIn({ '.aiignore': 'x', '.agents/skills/a/SKILL.md': '' }, { write: true });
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

test('nor can it be created, and nothing is left behind', async () => {
  const { run, list } = shellIn({}, { write: true });
  const results = await Promise.all(CONTROL.map((path) => run(plant(path))));
  expect(results.map(({ isError }) => isError)).toEqual(CONTROL.map(() => true));
  expect(list()).toEqual([]);
});

test('nested repositories, submodules and a hooks folder in the workspace are protected', async () => {
  const { run, workspace } = shellIn({ a: '', 'vendor/lib/a': '' }, { write: true });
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
  const { run, read } = shellIn({ 'a/skills/x': 'kept' }, { write: true, readOnlyDirectories: ['a/skills'] });
  expect((await run('mv a b')).isError).toBe(true);
  expect((await run('echo x > */skills/x')).isError).toBe(true);
  expect(read('a/skills/x')).toBe('kept');
});

test('a protected link keeps its target read-only, and is put back if a command replaces it', async () => {
  const { run, workspace } = shellIn(
    { '.aiignore': { link: '.gitignore' }, '.gitignore': 'key', key: 'hunter2' },
    { write: true },
  );
  expect((await run('echo > .gitignore')).isError).toBe(true);
  expect(await run('rm .aiignore')).toMatchObject({ isError: true, content: expect.stringContaining('was put back') });
  expect(readlinkSync(join(workspace, '.aiignore'))).toBe('.gitignore');
});

test.each(['', '.*'])('a command that ends leaves one that still runs protected (ignoring %j)', async (rules) => {
  const { run, workspace, list } = shellIn({ '.aiignore': rules }, { write: true });
  const first = run(`touch first; ${untilFile('second')}`);
  await vi.waitUntil(() => list().includes('first'), 30_000);
  const second = run(`touch second; ${untilFile('go')}; ${plant('.agents/x')}`);
  await first;
  writeTree(workspace, { go: '' });
  expect((await second).isError).toBe(true);
  expect(list()).toEqual(['.aiignore', 'first', 'go', 'second']);
});

test('what the user saves at a protected path during a command stays', async () => {
  const { run, workspace, list } = shellIn({}, { write: true });
  const result = run(`touch started; ${untilFile('go')}`);
  await vi.waitUntil(() => list().includes('started'), 30_000);
  writeTree(workspace, { '.aiignore': 'key', '.agents/notes': '', go: '' });
  await result;
  expect(list()).toEqual(['.agents', '.agents/notes', '.aiignore', 'go', 'started']);
});

test('a process in a session of its own ends with the command, before the stand-ins go', async () => {
  const { run, list } = shellIn({}, { write: true });
  await run(
    `setsid bash -c 'touch started; until echo x > .aiignore; do :; done' >/dev/null 2>&1 & ${untilFile('started')}`,
  );
  expect(list()).toEqual(['started']);
});

test('a host that is killed leaves neither a process nor a stand-in', async () => {
  const { workspace, list } = shellIn();
  const sleep = `sleep 700.${process.pid}`;
  const host = hostRunning(workspace, `touch started; ${sleep}`);
  await vi.waitUntil(() => existsSync(join(workspace, 'started')), 30_000);
  host.kill('SIGKILL');
  await expect.poll(list, { timeout: 30_000 }).toEqual(['started']);
  expect(isRunning(sleep)).toBe(false);
});

test('a call beside a command that has removed a linked .aiignore reads nothing', async () => {
  const { run, workspace, list } = shellIn(
    { '.aiignore': { link: 'rules' }, rules: 'key', key: 'hunter2' },
    { write: true },
  );
  const result = run(`rm .aiignore; touch removed; ${untilFile('go')}`);
  await vi.waitUntil(() => list().includes('removed'), 30_000);
  const beside = [await readTool({ workspace }).execute({ file_path: 'key' }), await run('cat key')];
  writeTree(workspace, { go: '' });
  await result;
  expect(beside.map(({ content }) => content)).toEqual(Array(2).fill(expect.stringContaining('was replaced')));
});

test.each(['ends', 'is killed'])('a second host stays protected when the first %s', async (how) => {
  const { run, workspace, list } = shellIn({}, { write: true });
  const host = hostRunning(workspace, `touch first; ${untilFile('end')}`);
  await vi.waitUntil(() => list().includes('first'), 30_000);
  const second = run(`touch second; ${untilFile('go')}; ${CONTROL.map(plant).join('; ')}`);
  await vi.waitUntil(() => list().includes('second'), 30_000);
  if (how === 'is killed') host.kill('SIGKILL');
  writeTree(workspace, { end: '' });
  await vi.waitUntil(
    () => !isRunning(`janitor.busy" ${host.pid}`) && (host.exitCode ?? host.signalCode) !== null,
    30_000,
  );
  writeTree(workspace, { go: '' });
  expect((await second).isError).toBe(true);
  expect(list()).toEqual(['end', 'first', 'go', 'second']);
});

test('hosts whose commands start and end at any time all stay protected', { timeout: 120_000 }, async () => {
  const { workspace, list } = shellIn();
  const attempt = `for i in 1 2 3; do { echo x > .aiignore || mkdir .agents/x; } && touch breached; sleep 0.00$RANDOM; done; true`;
  const hosts = [1, 2, 3].map(() => hostRunning(workspace, attempt, 15));
  expect(await Promise.all(hosts.map(async (host) => (await once(host, 'exit'))[0]))).toEqual([0, 0, 0]);
  expect(list()).toEqual([]);
});

test('more repositories than the sandbox can protect are refused with that cause, and nothing is left', async () => {
  const heads = Array.from({ length: 800 }, (_, index) => [`${index}/.git/HEAD`, '']);
  const { run, list } = shellIn(Object.fromEntries(heads), { write: true });
  const before = list();
  expect(await run('true')).toMatchObject({ isError: true, details: { code: 'too-many-protected-paths' } });
  expect(list()).toEqual(before);
});
