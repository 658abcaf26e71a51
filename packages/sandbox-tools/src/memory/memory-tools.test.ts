import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createTree, type Tree } from '#testing';
import { conversation, project, refusal } from '../tools.fixture.ts';

const withMemory = (tree: Tree = {}) => project(tree, { memories: true, write: false });

test('notes are created, changed, moved and deleted, and outlive the conversation', async () => {
  const { call, workspace } = withMemory();
  expect((await call('MemoryView')).content).toBe('There are no notes yet.');
  expect(readdirSync(workspace)).toEqual([]);
  await call('MemoryCreate', { path: '/memories/a.md', file_text: 'tabs\r\nlast' });
  await call('MemoryStrReplace', { path: 'a.md', old_str: 'tabs', new_str: 'spaces' });
  await call('MemoryInsert', { path: 'a.md', insert_line: 0, insert_text: '# Style' });
  await call('MemoryInsert', { path: 'a.md', insert_line: 3, insert_text: 'end\n' });
  await call('MemoryRename', { old_path: 'a.md', new_path: '/memories/user/style.md' });
  expect(readFileSync(join(workspace, '.memory/user/style.md'), 'utf8')).toBe('# Style\r\nspaces\r\nlast\r\nend\r\n');

  const later = conversation({ workspace, memories: true });
  expect((await later('MemoryView', { path: '/memories' })).content).toBe('user/\nuser/style.md');
  expect((await later('MemoryView', { path: 'user/style.md' })).content).toContain('2\tspaces');
  expect((await later('MemoryView', { path: 'user/styl.md' })).content).toContain('/memories/user/style.md?');
  expect((await later('MemoryDelete', { path: 'user' })).content).toBe('Deleted /memories/user.');
  expect(readdirSync(join(workspace, '.memory'))).toEqual(['.format']);
});

test.each([
  ['MemoryCreate', { path: '../b.txt', file_text: '' }, 'path-outside-roots'],
  ['MemoryView', { path: '/memories/../code.txt' }, 'path-outside-roots'],
  ['MemoryRename', { old_path: 'a.md', new_path: '../a.md' }, 'path-outside-roots'],
  ['MemoryRename', { old_path: 'a.md', new_path: 'b.md' }, 'file-exists'],
  ['MemoryRename', { old_path: 'team', new_path: 'open' }, 'path-ignored'],
  ['MemoryDelete', { path: 'team' }, 'path-ignored'],
  ['MemoryDelete', { path: '/memories' }, 'path-read-only'],
  ['MemoryCreate', { path: '.format', file_text: '2' }, 'path-read-only'],
  ['MemoryCreate', { path: 'a.md', file_text: '' }, 'file-not-read'],
  ['MemoryInsert', { path: 'a.md', insert_line: 2, insert_text: 'x' }, 'offset-past-end'],
])('%s %j is refused with %s', async (tool, input, code) => {
  const notes = { '.memory/a.md': 'a', '.memory/b.md': 'b', '.memory/team/pay.md': '' };
  const { call } = withMemory({ ...notes, 'code.txt': '', '.aiignore': '.memory/team/pay.md' });
  const result = await call(tool, input);
  expect(result).toMatchObject(refusal(code));
  expect(result.content).not.toContain('pay.md');
});

test('a .memory that is a link gives no way to write', async () => {
  const { call, workspace } = withMemory({ 'src/': '', '.memory': { link: 'src' } });
  expect((await call('MemoryCreate', { path: 'a.ts', file_text: '' })).isError).toBe(true);
  expect(readdirSync(join(workspace, 'src'))).toEqual([]);
});

test("the host's folder may lie anywhere", async () => {
  const userDirectory = createTree();
  const { call } = project({}, { userDirectory, memories: { directory: '~/.agents/memory' } });
  await call('MemoryCreate', { path: 'a.md', file_text: '' });
  expect(existsSync(join(userDirectory, '.agents/memory/a.md'))).toBe(true);
  expect(await call('Read', { file_path: '~/.agents/memory/a.md' })).toMatchObject(refusal('path-outside-roots'));
});

test('a folder of an unknown format is refused', async () => {
  expect(await withMemory({ '.memory/.format': '2\n' }).call('MemoryView')).toMatchObject(
    refusal('memory-format-unknown'),
  );
});

test("the host's paths start at the workspace, not at the memory folder", async () => {
  const { call } = project(
    {},
    { memories: true, extraAllowedDirectories: ['more'], protectedPaths: ['.memory/fixed'] },
  );
  expect(await call('MemoryCreate', { path: 'fixed', file_text: '' })).toMatchObject(refusal('path-read-only'));
  expect((await call('MemoryCreate', { path: 'other', file_text: '' })).isError).toBe(false);
});
