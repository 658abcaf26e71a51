import { execFileSync } from 'node:child_process';
import { appendFileSync, chmodSync, linkSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createTree, FROM_SOURCE, writeTree } from '#testing';
import { conversation, project, refusal } from '../tools.fixture.ts';

const WRITE = { file_path: 'f', content: 'model' };
const textOf = (workspace: string, name = 'f') => readFileSync(join(workspace, name), 'utf8');

test('a new file gets its folders, and can be written again', async () => {
  const { call, workspace } = project({});
  expect((await call('Write', { file_path: 'a/b/c.txt', content: 'one' })).content).toBe(
    'Created a/b/c.txt (3 bytes).',
  );
  await call('Edit', { file_path: 'a/b/c.txt', old_string: 'one', new_string: 'two' });
  await call('Write', { file_path: 'a/b/c.txt', content: 'three' });
  expect(textOf(workspace, 'a/b/c.txt')).toBe('three');
});

test('a file that this conversation never read is kept', async () => {
  const { call, workspace } = project({ f: 'user' });
  await conversation({ workspace })('Read', { file_path: 'f' });
  expect(await call('Write', WRITE)).toMatchObject(refusal('file-not-read'));
  expect(textOf(workspace)).toBe('user');
});

test('a file that changed since it was read is kept, also after an edit', async () => {
  const { call, workspace } = project({ f: 'a old' });
  await call('Read', { file_path: 'f' });
  writeTree(workspace, { f: 'a new' });
  expect(await call('Write', WRITE)).toMatchObject(refusal('file-changed'));
  await call('Edit', { file_path: 'f', old_string: 'a', new_string: 'b' });
  expect(await call('Write', WRITE)).toMatchObject(refusal('file-changed'));
  expect(textOf(workspace)).toBe('b new');
});

test('a change at the end of a large file is noticed', async () => {
  const { call, workspace } = project({ f: 'line\n'.repeat(50_000) });
  await call('Read', { file_path: 'f' });
  appendFileSync(join(workspace, 'f'), 'more');
  expect(await call('Write', WRITE)).toMatchObject(refusal('file-changed'));
});

test('the mode is kept, and a read-only mode is respected', async () => {
  const { call, workspace } = project({ f: 'a' });
  chmodSync(join(workspace, 'f'), 0o755);
  await call('Edit', { file_path: 'f', old_string: 'a', new_string: 'b' });
  expect([textOf(workspace), statSync(join(workspace, 'f')).mode & 0o777]).toEqual(['b', 0o755]);
  chmodSync(join(workspace, 'f'), 0o444);
  expect(await call('Edit', { file_path: 'f', old_string: 'b', new_string: 'c' })).toMatchObject(
    refusal('path-read-only'),
  );
});

test('only this name of a hard-linked file changes, and the result says so', async () => {
  const { call, workspace } = project({ store: 'a' });
  linkSync(join(workspace, 'store'), join(workspace, 'f'));
  expect((await call('Edit', { file_path: 'f', old_string: 'a', new_string: 'b' })).content).toContain('hard link');
  expect([textOf(workspace), textOf(workspace, 'store')]).toEqual(['b', 'a']);
});

test('a write that runs out of room leaves the old content and nothing else', () => {
  const workspace = createTree({ f: 'old' });
  const script = `
    import { editTool } from ${JSON.stringify(new URL('edit.ts', import.meta.url))};
    const input = { file_path: 'f', old_string: 'old', new_string: 'x'.repeat(1e6) };
    console.log((await editTool({ workspace: '.' }).execute(input)).content);`;
  const node = [process.execPath, ...FROM_SOURCE, '--input-type=module', '-e', script];
  const output = execFileSync('sh', ['-c', 'ulimit -f 8; exec "$@"', 'sh', ...node], {
    cwd: workspace,
    encoding: 'utf8',
  });
  expect(output).toContain('EFBIG');
  expect([readdirSync(workspace), textOf(workspace)]).toEqual([['f'], 'old']);
});

test('an abort in mid-write leaves the old content', async () => {
  const { call, workspace } = project({ f: 'old' });
  const controller = new AbortController();
  const result = call('Edit', { file_path: 'f', old_string: 'old', new_string: 'new' }, controller.signal);
  controller.abort();
  expect((await result).isError).toBe(true);
  expect([readdirSync(workspace), textOf(workspace)]).toEqual([['f'], 'old']);
});

test('a file in place of a folder is named as the cause', async () => {
  const { call } = project({ f: '' });
  expect((await call('Write', { file_path: 'f/g', content: '' })).content).toContain('not a directory');
});
