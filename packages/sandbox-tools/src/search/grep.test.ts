import { chmodSync, existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { project, refusal } from '../tools.fixture.ts';

const TREE = {
  'a.ts': 'one\nTwo\nthree\n--flag\n',
  'src/b.ts': 'two\r\ntwo\r\n',
  'src/c.py': 'two',
  '.gitignore': '*.log',
  'debug.log': 'two',
  'blob.bin': 'two\0',
};

describe.each(['the machine', 'the package'])("with %s's ripgrep", (source) => {
  const grep = (tree: Parameters<typeof project>[0], input: object) => {
    if (source === 'the package') vi.stubEnv('PATH', '');
    return project(tree).call('Grep', input);
  };

  test.each([
    [{ pattern: 'two$' }, 'src/b.ts:1:two\nsrc/b.ts:2:two\nsrc/c.py:1:two'],
    [{ pattern: 'two', '-i': true, glob: '*.ts', output_mode: 'count' }, 'a.ts:1\nsrc/b.ts:2'],
    [{ pattern: 'two', glob: '*.{py,log}' }, 'src/c.py:1:two'],
    [{ pattern: 'two', glob: '!*.ts' }, 'src/c.py:1:two'],
    [{ pattern: 'two', type: 'py', glob: '*.{ts,py}' }, 'src/c.py:1:two'],
    [{ pattern: 'two', output_mode: 'files_with_matches', path: 'src' }, 'src/b.ts\nsrc/c.py'],
    [{ pattern: '--flag' }, 'a.ts:4:--flag'],
    [{ pattern: 'Two', '-C': 1 }, 'a.ts-1-one\na.ts:2:Two\na.ts-3-three'],
    [{ pattern: 'Two', '-A': 1, path: 'a.ts' }, 'a.ts:2:Two\na.ts-3-three'],
    [{ pattern: 'one.Two', multiline: true }, 'a.ts:1:one\na.ts:2:Two'],
    [{ pattern: 'two', offset: 2 }, 'src/c.py:1:two'],
    [{ pattern: 'two', head_limit: 1 }, expect.stringMatching(/^src\/b.ts:1:two\n\n.*offset=1/)],
  ])('%j', async (input, content) => {
    expect((await grep(TREE, input)).content).toEqual(content);
  });

  test('hidden folders and a dist that is not ignored are searched', async () => {
    const { content } = await grep({ '.github/ci.yml': 'x', 'dist/a.js': 'x', '.git/config': 'x' }, { pattern: 'x' });
    expect(content).toBe('.github/ci.yml:1:x\ndist/a.js:1:x');
  });

  test('nested repetition does not backtrack', async () => {
    expect((await grep({ f: `${'a'.repeat(40)}!` }, { pattern: '(a+)+$' })).content).toContain('No matches');
  });

  test('a match in the middle of a very long line is shown in a window', async () => {
    const { content } = await grep({ f: `first\n${'é'.repeat(1e6)}NEEDLE${'z'.repeat(1e6)}\n` }, { pattern: 'NEEDLE' });
    expect(content).toMatch(/^f:2:…é{10,300}NEEDLEz{10,500}…$/);
  });

  test('an invalid pattern gives the cause', async () => {
    const result = await grep(TREE, { pattern: 'f(' });
    expect(result).toMatchObject({ ...refusal('search-failed'), content: expect.stringContaining('unclosed group') });
  });

  test('an odd file name cannot pass for another result, or for another file', async () => {
    const tree = {
      '.aiignore': 'key*',
      'a\nb:1:c': 'x',
      'key\nopen': 'x',
      'late.bin': `x\n${'y\n'.repeat(1e5)}\0`,
      z: 'x',
    };
    expect((await grep(tree, { pattern: '^x' })).content).toMatch(/^"a\\nb:1:c":1:x\n(late.bin:1:x\n)?z:1:x$/);
  });

  test('a flood of matches gives one page', async () => {
    const { content } = await grep({ f: `${'x'.repeat(400)}\n`.repeat(20_000) }, { pattern: 'x', head_limit: 0 });
    expect(content.length).toBeLessThan(50_300);
    expect(content).toContain('Continue with offset=');
  });
});

test('an rg in the workspace is never run', async () => {
  const { call, workspace } = project({ 'bin/rg': '#!/bin/sh\n: > "$0.ran"\necho ripgrep 99\n', f: 'needle' });
  chmodSync(join(workspace, 'bin/rg'), 0o755);
  vi.stubEnv('PATH', `${join(workspace, 'bin')}${delimiter}${process.env.PATH}`);
  expect((await call('Grep', { pattern: 'needle' })).content).toBe('f:1:needle');
  expect(existsSync(join(workspace, 'bin/rg.ran'))).toBe(false);
});

test('an abort ends the search', async () => {
  const controller = new AbortController();
  const result = project(TREE).call('Grep', { pattern: 'two' }, controller.signal);
  controller.abort();
  expect((await result).content).toBe('Grep was aborted.');
});

test('the pages of a common word are those of a full sort, whichever run wins', async () => {
  const folders = ['a', 'a-b', 'a.b', 'b'];
  const names = folders.flatMap((folder) => Array.from({ length: 800 }, (_, index) => `${folder}/${1000 + index}`));
  const { call } = project({ ...Object.fromEntries(names.map((name) => [name, 'x\nx'])), '.aiignore': '1001' });
  const lines = names.filter((name) => !name.endsWith('1001')).flatMap((name) => [`${name}:1:x`, `${name}:2:x`]);
  for (const offset of [0, 7, 1595, 6000]) {
    const { content } = await call('Grep', { pattern: 'x', offset, head_limit: 7 });
    expect(content.split('\n').slice(0, 7)).toEqual(lines.slice(offset, offset + 7));
  }
});

test.each([{}, { '.gitignore': '[z-a]\n{', f: '' }])('no match is plainly no match in %j', async (tree) => {
  for (const tool of ['Grep', 'Glob']) {
    const result = await project(tree).call(tool, { pattern: 'absent', ...(tool === 'Grep' && { glob: '*.ts' }) });
    expect(result).toMatchObject({ isError: false, content: expect.stringMatching(/^No \w+ found[^\n]*$/) });
  }
});
