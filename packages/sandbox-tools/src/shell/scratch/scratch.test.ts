import { once } from 'node:events';
import { readdirSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { createTree } from '#testing';
import { conversationIn, startHost } from '../shell.fixture.ts';

test('what a command writes to /tmp or its home folder is there for the next one and for every file tool', async () => {
  const { run, call, list } = conversationIn();
  const home = (await run('echo one > $TMPDIR/a.txt; echo two > ~/b.txt; echo $HOME')).content;
  expect((await run('cat /tmp/a.txt ~/b.txt')).content).toBe('one\ntwo');
  for (const file_path of [`${home}/b.txt`, '~/b.txt'])
    expect((await call('Read', { file_path })).content).toContain('two');
  expect((await call('Edit', { file_path: '/tmp/a.txt', old_string: 'one', new_string: '1' })).isError).toBe(false);
  expect((await call('Grep', { pattern: '1', path: '/tmp' })).content).toBe('/tmp/a.txt:1:1');
  expect((await call('Glob', { pattern: '/tmp/*.txt' })).content).toBe('/tmp/a.txt');
  expect((await call('ListDirectory', { path: '/tmp' })).content).toContain('a.txt');
  expect(list()).toEqual([]);
});

test('a Write there reaches the first command, and says that the file is temporary', async () => {
  const { run, call } = conversationIn();
  expect((await call('Write', { file_path: '/tmp/a/b.sh', content: 'echo ran' })).content).toMatch(
    /\/tmp\/a\/b\.sh.*temporary/s,
  );
  expect((await run('bash /tmp/a/b.sh')).content).toBe('ran');
});

test('no other conversation reaches it, not even one whose workspace is the temporary folder', async () => {
  const { run, call } = conversationIn();
  await run('echo hunter2 > /tmp/mine');
  const file_path = (await call('Read', { file_path: '/tmp/mine' })).details.path;
  expect((await conversationIn().run(`cat /tmp/mine ${file_path}`)).content).not.toContain('hunter2');
  for (const options of [{}, { workspace: tmpdir() }, { workspace: tmpdir(), shell: false }]) {
    expect((await conversationIn({}, options).call('Read', { file_path })).isError).toBe(true);
  }
});

test('no link leads into it or out of it', async () => {
  const outside = createTree({ key: 'hunter2' });
  const { run, call, workspace } = conversationIn({ a: 'x' });
  await run(`echo x > /tmp/a; ln -s ${outside}/key /tmp/key; ln -s $PWD/a /tmp/back`);
  symlinkSync((await call('Read', { file_path: '/tmp/a' })).details.path, join(workspace, 'link'));
  for (const file_path of ['link', '/tmp/key', '/tmp/back']) {
    expect((await call('Read', { file_path })).details, file_path).toMatchObject({ code: 'path-outside-roots' });
  }
});

test('it is removed when the conversation ends, read-only parts and all', async () => {
  const { run, call, tools } = conversationIn();
  await run('mkdir -p ~/cache/a; touch ~/cache/a/b /tmp/a; chmod -R a-w ~/cache');
  const folder = join((await call('Read', { file_path: '/tmp/a' })).details.path, '../..');
  await tools[Symbol.asyncDispose]();
  expect(() => readdirSync(folder)).toThrow('ENOENT');
  expect((await run('true')).details.code).toBe('conversation-ended');
});

test('and when the host exits', async () => {
  const TMPDIR = createTree();
  const host = startHost(createTree(), "console.log((await bash('echo x > /tmp/a; cat /tmp/a')).content)", {
    env: { ...process.env, TMPDIR },
  });
  expect((await Promise.all([text(host.stdout), once(host, 'exit')]))[0]).toBe('x\n');
  await expect.poll(() => readdirSync(TMPDIR), { timeout: 30_000 }).toEqual([]);
});
