import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { compileAiIgnorePolicy, type SuppressedEvent } from '@skillbelt/policy';
import { expect, test } from 'vitest';
import { createTree, writeTree } from '#testing';
import { conversation, project, refusal } from '../tools.fixture.ts';

const TREE = {
  '.aiignore': '# Private\n*.env\nvault/\n!open.env\n',
  '.gitignore': '!prod.env\n',
  'prod.env': 'token=hunter2',
  'open.env': 'token=public',
  'vault/key.txt': 'token=hunter2',
  'alias.txt': { link: 'prod.env' },
  door: { link: 'vault' },
};

test.each([
  ['Read', { file_path: 'prod.env' }, 2],
  ['Read', { file_path: 'alias.txt' }, 2],
  ['Read', { file_path: 'door/key.txt' }, 3],
  ['Read', { file_path: 'absent.env' }, 2],
  ['Edit', { file_path: 'alias.txt', old_string: 'token', new_string: 'x' }, 2],
  ['Write', { file_path: 'door/new.txt', content: '' }, 3],
  ['Grep', { pattern: 'token', path: 'prod.env' }, 2],
  ['Grep', { pattern: 'token', glob: 'vault/**' }, 3],
  ['Glob', { pattern: '*', path: 'door' }, 3],
  ['ListDirectory', { path: 'vault' }, 3],
])('%s %j is refused by line %i', async (tool, input, line) => {
  const result = await project(TREE).call(tool, input);
  expect(result).toMatchObject({ ...refusal('path-ignored'), content: expect.stringContaining(`line ${line}`) });
  expect(result.content).not.toContain('hunter2');
});

test.each([
  ['Grep', { pattern: 'token' }, 'open.env:1:token=public'],
  ['Grep', { pattern: 'token', glob: '*.env', output_mode: 'count' }, 'open.env:1'],
  ['Grep', { pattern: 'token', glob: '**/*', output_mode: 'files_with_matches' }, 'open.env'],
  ['Glob', { pattern: '**/*' }, '.aiignore\n.gitignore\nopen.env'],
  ['ListDirectory', { depth: 3 }, '.aiignore\n.gitignore\nopen.env'],
])('%s %j shows no ignored path', async (tool, input, content) => {
  expect((await project(TREE).call(tool, input)).content).toBe(content);
});

test('a search answers alike whether or not an ignored file matches', async () => {
  const { call } = project(TREE);
  expect(await call('Grep', { pattern: 'hunter2' })).toEqual(await call('Grep', { pattern: 'hunter3' }));
});

test('an ignored name is never suggested', async () => {
  expect((await project(TREE).call('Read', { file_path: 'prod.en' })).content).not.toContain('prod.env');
});

test('anchored rules hold in a search from below or above the workspace', async () => {
  const parent = createTree({ 'app/.aiignore': '/src/key.txt', 'app/src/key.txt': 'x', 'app/src/a.txt': 'x' });
  const call = conversation({ workspace: join(parent, 'app'), extraAllowedDirectories: [parent] });
  for (const path of ['src', '..']) expect((await call('Glob', { pattern: '*.txt', path })).content).toBe('src/a.txt');
});

test.each([
  [false, { listed: true, read: true, edit: true, write: true }],
  ['discovery', { listed: false, read: true, edit: true, write: true }],
  ['read', { listed: false, read: false, edit: false, write: true }],
  ['read-write', { listed: false, read: false, edit: false, write: false }],
] as const)('the mode %s allows %j', async (aiIgnore, allowed) => {
  const { call } = project(TREE, { aiIgnore });
  expect({
    listed: (await call('ListDirectory')).content.includes('prod.env'),
    read: !(await call('Read', { file_path: 'prod.env' })).isError,
    edit: !(await call('Edit', { file_path: 'prod.env', old_string: 'token', new_string: 'x' })).isError,
    write: !(await call('Write', { file_path: 'new.env', content: '' })).isError,
  }).toEqual(allowed);
});

test('a change to the file takes effect on the next call', async () => {
  const { call, workspace } = project({ a: '', b: '' });
  const refused = async () => (await call('Read', { file_path: 'a' })).isError;
  expect(await refused()).toBe(false);
  writeTree(workspace, { '.aiignore': 'a' });
  expect(await refused()).toBe(true);
  writeTree(workspace, { '.aiignore': 'b' });
  expect(await refused()).toBe(false);
  writeTree(workspace, { '.aiignore': 'a' });
  rmSync(join(workspace, '.aiignore'));
  expect(await refused()).toBe(false);
});

test.each([
  ['Read', { file_path: 'a.txt' }],
  ['Write', { file_path: 'b.txt', content: '' }],
  ['Grep', { pattern: 'a' }],
  ['Glob', { pattern: '*' }],
  ['ListDirectory', {}],
])('a policy that cannot be read closes the workspace to %s', async (tool, input) => {
  const { call } = project({ '.aiignore': { link: 'gone' }, 'a.txt': 'a' });
  expect(await call(tool, input)).toMatchObject(refusal('aiignore-unreadable'));
});

test('the host hears of each suppression, without content', async () => {
  const events: SuppressedEvent[] = [];
  const { call, workspace } = project(TREE, { onSuppressed: (event) => events.push(event) });
  await call('Read', { file_path: 'prod.env' });
  await call('Grep', { pattern: 'token' });
  const file = join(workspace, '.aiignore');
  expect(events).toEqual([
    { path: join(workspace, 'prod.env'), operation: 'read', file, line: 2 },
    { path: join(workspace, 'vault'), operation: 'discover', file, line: 3 },
    { path: join(workspace, 'prod.env'), operation: 'discover', file, line: 2 },
  ]);
});

test('the host can give the rules itself', async () => {
  const workspace = createTree({ a: '', b: '' });
  const call = conversation({ workspace, aiIgnorePolicy: compileAiIgnorePolicy('a', { workspace }) });
  expect((await call('Glob', { pattern: '*' })).content).toBe('b');
});
