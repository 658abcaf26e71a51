import { existsSync, lstatSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { createTree, writeTree } from '#testing';
import { conversation, project, refusal } from '../tools.fixture.ts';

describe('a link that points outside', () => {
  function linked() {
    const outside = createTree({ 'private-name.txt': 'private text' });
    const tree = { 'a.txt': 'text', out: { link: outside }, 'b.txt': { link: join(outside, 'private-name.txt') } };
    return { outside, ...project({ ...tree, dangling: { link: join(outside, 'new.txt') } }) };
  }

  test.each([
    ['Read', { file_path: 'b.txt' }],
    ['Read', { file_path: 'out/private-nam.txt' }],
    ['Grep', { pattern: 'text', path: 'out' }],
    ['Grep', { pattern: 'text', path: 'b.txt' }],
    ['Grep', { pattern: 'text', glob: 'out/*' }],
    ['Glob', { pattern: '*', path: 'out' }],
    ['Glob', { pattern: 'out/**' }],
    ['ListDirectory', { path: 'out' }],
    ['Edit', { file_path: 'b.txt', old_string: 'text', new_string: 'x' }],
    ['Write', { file_path: 'dangling', content: 'x' }],
    ['Write', { file_path: 'out/deep/new.txt', content: 'x' }],
  ])('is denied to %s %j', async (tool, input) => {
    const { call, outside } = linked();
    const result = await call(tool, input);
    expect(result).toMatchObject(refusal('path-outside-roots'));
    expect(result.content).not.toMatch(/private-name|private text/);
    expect(readdirSync(outside)).toEqual(['private-name.txt']);
  });

  test('is not followed by a walk', async () => {
    const { call } = linked();
    expect((await call('Grep', { pattern: 'text' })).content).toBe('a.txt:1:text');
    expect((await call('Glob', { pattern: '**/*' })).content).toBe('a.txt');
    expect((await call('ListDirectory', { depth: 5 })).content).toBe('a.txt\nb.txt@\ndangling@\nout@');
  });
});

test('a sibling whose name starts like the root is outside', async () => {
  const parent = createTree({ 'root/a.txt': '', 'root-two/b.txt': 'b' });
  const call = conversation({ workspace: join(parent, 'root') });
  expect(await call('Read', { file_path: join(parent, 'root-two/b.txt') })).toMatchObject(
    refusal('path-outside-roots'),
  );
  for (const pattern of ['../root-two/*', `${parent}/*/*`]) {
    expect(await call('Glob', { pattern })).toMatchObject(refusal('path-outside-roots'));
  }
  expect(await call('Glob', { pattern: '*/../../root-two/*' })).toMatchObject(refusal('invalid-glob'));
});

test('a root that is reached through a link works by both spellings, and so does its .aiignore', async () => {
  const parent = createTree({ 'real/a.txt': 'a', 'real/key': 'k', 'real/.aiignore': '/key', alias: { link: 'real' } });
  const call = conversation({ workspace: join(parent, 'alias') });
  for (const root of ['real', 'alias']) {
    expect((await call('Read', { file_path: join(parent, root, 'a.txt') })).content).toBe('1\ta');
    expect((await call('Glob', { pattern: join(parent, root, '*.txt') })).content).toBe('a.txt');
    expect(await call('Read', { file_path: join(parent, root, 'key') })).toMatchObject(refusal('path-ignored'));
  }
});

test('a link to a file beside it is read and edited, and stays a link', async () => {
  const { call, workspace } = project({ 'AGENTS.md': 'old', 'CLAUDE.md': { link: 'AGENTS.md' } });
  expect((await call('Read', { file_path: 'CLAUDE.md' })).content).toBe('1\told');
  await call('Edit', { file_path: 'CLAUDE.md', old_string: 'old', new_string: 'new' });
  expect(readFileSync(join(workspace, 'AGENTS.md'), 'utf8')).toBe('new');
  expect(lstatSync(join(workspace, 'CLAUDE.md')).isSymbolicLink()).toBe(true);
});

test.each(['a/../b.txt', 'app/[...slug]/page.tsx', '..dots', './b.txt'])(
  '%s is an ordinary path',
  async (file_path) => {
    const { call } = project({ 'b.txt': 'x', 'app/[...slug]/page.tsx': 'x', '..dots': 'x' });
    expect((await call('Read', { file_path })).content).toBe('1\tx');
  },
);

test('a loop of links is an error', async () => {
  const { call } = project({ a: { link: 'b' }, b: { link: 'a' } });
  expect((await call('Read', { file_path: 'a' })).content).toContain('loop');
  expect((await call('Write', { file_path: 'a/x', content: '' })).isError).toBe(true);
});

test('an extra folder has the access of the workspace, and ~ is the user folder', async () => {
  const userDirectory = createTree({ 'notes/': '', 'other.txt': '' });
  const { call } = project({}, { userDirectory, extraAllowedDirectories: ['~/notes'] });
  await call('Write', { file_path: '~/notes/a.txt', content: 'a' });
  expect(existsSync(join(userDirectory, 'notes/a.txt'))).toBe(true);
  expect(await call('Read', { file_path: '~/other.txt' })).toMatchObject(refusal('path-outside-roots'));
});

describe('a read-only folder outside the workspace', () => {
  test('serves every read tool by absolute path, whatever is ignored around it', async () => {
    const home = createTree({ '.git/': '', '.gitignore': '*', 'pdf/docs/forms.md': 'fields' });
    const skill = join(home, 'pdf');
    const file = join(skill, 'docs/forms.md');
    const { call } = project({ '.aiignore': '*.md' }, { readOnlyDirectories: [skill] });
    expect((await call('Read', { file_path: file })).content).toBe('1\tfields');
    expect((await call('ListDirectory', { path: skill, depth: 2 })).content).toBe('docs/\ndocs/forms.md');
    expect((await call('Glob', { pattern: '**/*.md', path: skill })).content).toBe(file);
    expect((await call('Glob', { pattern: `${skill}/docs/*.md` })).content).toBe(file);
    expect((await call('Grep', { pattern: 'fields', path: skill })).content).toBe(`${file}:1:fields`);
    expect((await call('Grep', { pattern: 'fields', path: file })).content).toBe(`${file}:1:fields`);
    expect(await call('Write', { file_path: file, content: '' })).toMatchObject(refusal('path-read-only'));
  });

  test('is asked for on every call when it is a function', async () => {
    const skill = createTree({ 'a.md': 'a' });
    const folders = [skill];
    const { call, workspace } = project({}, { readOnlyDirectories: () => folders });
    writeTree(workspace, { skill: { link: skill } });
    expect((await call('Read', { file_path: 'skill/a.md' })).content).toBe('1\ta');
    folders.pop();
    expect(await call('Read', { file_path: `../${basename(skill)}/a.md` })).toMatchObject(
      refusal('path-outside-roots'),
    );
  });
});
