import { chmodSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { createTree } from '#testing';
import { shellIn } from '../shell.fixture.ts';

test('nothing outside the roots can be read or written, by any path', async () => {
  const base = createTree({ 'outside/key': 'hunter2', 'work/link': { link: '../outside' } });
  const { run } = shellIn({}, { workspace: join(base, 'work'), write: true });
  for (const command of [
    'cat ../outside/key',
    'cat link/key',
    'echo x > link/new',
    'echo x > ../new',
    'echo x > /new',
  ]) {
    expect(await run(command), command).toMatchObject({
      isError: true,
      content: expect.not.stringContaining('hunter2'),
    });
  }
  expect(readdirSync(base).sort()).toEqual(['outside', 'work']);
  expect(readdirSync(join(base, 'outside'))).toEqual(['key']);
});

test('without write the workspace is read-only, and the temporary folder is not', async () => {
  const { run, list } = shellIn({ a: 'text' });
  expect(await run('echo x > a')).toMatchObject({
    isError: true,
    content: expect.stringContaining('read-only in the sandbox'),
  });
  expect((await run('cp a $TMPDIR/copy && cat $TMPDIR/copy')).content).toBe('text');
  expect(list()).toEqual(['a']);
});

test('options open further roots', async () => {
  const [extra, skill, readable, writable] = [1, 2, 3, 4].map(() => createTree({ a: 'x' }));
  const options = {
    extraAllowedDirectories: [extra],
    readOnlyDirectories: [skill],
    readable: [readable],
    writable: [writable],
  };
  const command = `for f in ${[extra, skill, readable, writable].join(' ')}; do cat $f/a; touch $f/b 2>/dev/null && printf w; done; true`;
  expect((await shellIn({}, options).run(command)).content).toBe('xxxxw');
  expect((await shellIn({}, { ...options, write: true }).run(command)).content).toBe('xwxxxw');
});

test('a workspace that is reached through a link has both spellings', async () => {
  const base = createTree({ 'real/a': 'x', alias: { link: 'real' } });
  expect(
    (await shellIn({}, { workspace: join(base, 'alias') }).run(`cat ${base}/alias/a ${base}/real/a`)).content,
  ).toBe('xx');
});

test('a root that has become a link opens nothing', async () => {
  const base = createTree({ 'extra/': '', 'outside/key': 'hunter2' });
  const { run } = shellIn({}, { extraAllowedDirectories: [join(base, 'extra')] });
  rmSync(join(base, 'extra'), { recursive: true });
  symlinkSync('outside', join(base, 'extra'));
  expect((await run(`cat ${base}/*/key`)).content).toContain('No such file');
});

test("a command holds none of the host's descriptors, processes or privileges", async () => {
  const { run } = shellIn({ '.agents/': '' }, { write: true });
  expect((await run('ls /proc/self/fd')).content).toBe('0\n1\n2\n3');
  expect((await run('for fd in /proc/1/fd/*; do test -d $fd && echo $fd; done; true')).content).toBe('(no output)');
  expect((await run('grep CapEff /proc/self/status')).content).toMatch(/\s0+$/);
  expect(
    (await run(`test -e /proc/${process.pid} || test -w /proc/sys/kernel/hostname || test -e /etc/shadow`)).isError,
  ).toBe(true);
});

test('interpreters under the home folder work, and the rest of it is not there', async () => {
  const home = createTree({
    '.nvm/versions/node/v1/bin/one': '#!/bin/sh\ncat "$(dirname "$0")/../lib/data"',
    '.nvm/versions/node/v1/lib/data': '1',
    '.pyenv/shims/two': '#!/bin/sh\ncat ~/.pyenv/libexec/data',
    '.pyenv/libexec/data': '2',
    'conda/bin/three': '#!/bin/sh\ncat ~/conda/lib/data',
    'conda/lib/data': '3',
    ...Object.fromEntries(
      ['conda/.condarc', '.cargo/credentials.toml', '.local/share/keyrings/a', '.ssh/id', 'lib/a'].map((name) => [
        name,
        'hunter2',
      ]),
    ),
    ...Object.fromEntries(['.cargo/bin/', '.local/bin/', 'bin/'].map((name) => [name, ''])),
  });
  const programs = ['.nvm/versions/node/v1/bin/one', '.pyenv/shims/two', 'conda/bin/three'].map((name) =>
    join(home, name),
  );
  for (const program of programs) chmodSync(program, 0o755);
  const folders = [
    ...programs.map((program) => join(program, '..')),
    ...['.cargo/bin', '.local/bin', 'bin', ''].map((name) => join(home, name)),
  ];
  vi.stubEnv('PATH', [...folders, process.env.PATH].join(delimiter));
  const { run } = shellIn({}, { userDirectory: home });
  expect((await run('one; two; three; grep -rl hunter2 ~; true')).content).toBe('123');
});

test('a folder of the workspace that is on PATH opens nothing through a link', async () => {
  const outside = createTree({ key: 'hunter2' });
  const { run, workspace } = shellIn({ bin: { link: outside } });
  vi.stubEnv('PATH', join(workspace, 'bin') + delimiter + process.env.PATH);
  expect((await run('cat bin/key')).content).toContain('No such file');
});

test("a version manager's link to an installation elsewhere works", async () => {
  const installation = createTree({ 'bin/python': '', 'lib/data': 'found', 'pip.conf': 'hunter2' });
  const { run } = shellIn({}, { userDirectory: createTree({ '.pyenv/versions/3': { link: installation } }) });
  expect((await run('cat ~/.pyenv/versions/3/{lib/data,pip.conf} 2>/dev/null; true')).content).toBe('found');
});
