import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { writeTree } from '#testing';
import { shellIn } from '../shell.fixture.ts';

const SEARCH = 'grep -rs hunter2 .; true';
const NOTHING = '(no output)';

test('an ignored path is refused with its line, also through a link, and the host hears of it', async () => {
  const onSuppressed = vi.fn();
  const { run, workspace } = shellIn(
    { '.aiignore': '# keys\n.env\nsecrets/', '.env': 'hunter2', 'secrets/name': 'hunter2', link: { link: '.env' } },
    { onSuppressed },
  );
  expect(await run('cat .env')).toMatchObject({
    isError: true,
    content: expect.stringContaining('.env is excluded by .aiignore line 2'),
  });
  expect(onSuppressed.mock.calls).toEqual([
    [{ path: join(workspace, '.env'), operation: 'read', file: join(workspace, '.aiignore'), line: 2 }],
  ]);
  expect((await run('cat link secrets/*; ls secrets; find .')).content).not.toMatch(/hunter2|name/);
});

test('an ignored path cannot be changed, moved or removed', async () => {
  const { run, read } = shellIn(
    { '.aiignore': '.env\nsecrets/', '.env': 'hunter2', 'secrets/a': 'hunter2' },
    { write: true },
  );
  for (const command of [
    'echo x > .env',
    'rm .env',
    'mv .env b',
    'ln .env b',
    'cp .env b',
    'chmod 755 secrets',
    'touch secrets/b',
    'mv secrets b',
  ]) {
    expect((await run(command)).isError, command).toBe(true);
  }
  expect(read('.env') + read('secrets/a')).toBe('hunter2hunter2');
});

test('an ignored file that appeared since the last command is hidden, and so is one under a new rule', async () => {
  const { run, workspace } = shellIn({ '.aiignore': '*.key', 'a/b/c/plain': '' });
  // Only folders that have been still for a moment are remembered.
  await setTimeout(100);
  expect((await run(SEARCH)).content).toBe(NOTHING);
  writeTree(workspace, { 'a/b/c/new.key': 'hunter2', 'a/d/new.key': 'hunter2', 'a/b/c/plain': 'hunter2' });
  expect((await run(SEARCH)).content).toBe('./a/b/c/plain:hunter2');
  writeTree(workspace, { '.aiignore': '*.key\nplain' });
  expect((await run(SEARCH)).content).toBe(NOTHING);
});

test('a folder above an ignored path cannot be renamed, while files still move between folders', async () => {
  const { run, list } = shellIn({ '.aiignore': '/a/b/key', 'a/b/key': 'hunter2', 'a/b/plain': '' }, { write: true });
  await run('mv a/b a/c; mv a d');
  expect((await run(SEARCH)).content).toBe(NOTHING);
  expect((await run(`node -e "fs.renameSync('a/b/plain', 'moved')"`)).isError).toBe(false);
  expect(list()).toEqual(expect.arrayContaining(['a/b/key', 'moved']));
});

test('a negated pattern, and names with odd characters, are judged as the file tools judge them', async () => {
  const tree = {
    '.aiignore': '*.key\n!open.key\ncafé',
    'open.key': 'hunter2',
    'a b/[x]\n.key': 'hunter2',
    'cafe\u0301': 'hunter2',
  };
  const { run, workspace } = shellIn({ ...tree, 'bytes/': '' });
  writeFileSync(
    Buffer.concat([Buffer.from(`${workspace}/bytes/`), Buffer.from([0xff]), Buffer.from('.key')]),
    'hunter2',
  );
  expect((await run(SEARCH)).content).toBe('./open.key:hunter2');
});

test('a folder full of ignored files is hidden as a whole', async () => {
  const { run } = shellIn({
    '.aiignore': 'data/*',
    ...Object.fromEntries(Array.from({ length: 40 }, (_, index) => [`data/${index}`, ''])),
  });
  expect((await run('ls data')).content).toContain('data is excluded by .aiignore line 1');
});

test('the mode decides, as it does for Read', async () => {
  const cat = (aiIgnore) => shellIn({ '.aiignore': 'a', a: 'x' }, { aiIgnore }).run('cat a');
  const results = await Promise.all([false, 'discovery', 'read', 'read-write'].map(cat));
  expect(results.map(({ isError }) => isError)).toEqual([false, false, true, true]);
});

test('no command runs while .aiignore cannot be read', async () => {
  expect((await shellIn({ '.aiignore/': '' }).run('echo ran')).content).toContain('.aiignore cannot be read');
});

test('an ignored link hides what it leads to, and cannot be removed to lift that', async () => {
  const { run } = shellIn(
    { '.aiignore': 'key', key: { link: 'config/prod' }, 'config/prod': 'hunter2' },
    { write: true },
  );
  expect((await run('cat key')).content).toMatch(/^(?!.*hunter2).*key is excluded by .aiignore line 1/s);
  expect((await run('rm key')).content).toContain('was undone');
  expect((await run(SEARCH)).content).toBe(NOTHING);
});

test('secrets, nested rules and the files of other tools are hidden with no .aiignore at the top', async () => {
  const secrets = ['.env', 'a/.env.local', '.ssh/config', 'a/b/key', 'vault/a'].map((name) => [name, 'hunter2']);
  const open = { '.env.example': 'hunter2', 'node_modules/a': 'hunter2', key: 'hunter2' };
  const { run } = shellIn({
    ...Object.fromEntries(secrets),
    ...open,
    'a/.aiignore': 'key',
    '.cursorignore': 'vault/\nnode_modules',
  });
  expect((await run('grep -rsl hunter2 . | LC_ALL=C sort')).content).toBe('./.env.example\n./key\n./node_modules/a');
});

test('a folder whose name is not UTF-8 costs nothing while it holds nothing to hide', async () => {
  const { run, workspace } = shellIn();
  const folder = Buffer.concat([Buffer.from(`${workspace}/caf`), Buffer.from([0xe9])]);
  mkdirSync(folder);
  expect((await run('echo ran')).content).toBe('ran');
  writeFileSync(Buffer.concat([folder, Buffer.from('/.env')]), 'hunter2');
  await setTimeout(100);
  expect((await run(SEARCH)).content).not.toContain('hunter2');
});
