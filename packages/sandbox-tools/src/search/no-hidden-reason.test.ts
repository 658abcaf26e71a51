import { expect, test } from 'vitest';
import { project } from '../tools.fixture.ts';

const search = async (tool, tree, input) => (await project(tree).call(tool, input)).content;

test('a text with a stray NUL gives its lines, and a binary file says that it matches', async () => {
  const tree = { 'a.log': `${'started\n'.repeat(9)}\0\nan error\n`, 'b.bin': '\0\x01error\x02', 'c.bin': '\0' };
  expect(await search('Grep', tree, { pattern: 'error' })).toBe('a.log:11:an error');
  expect(await search('Grep', tree, { pattern: 'error', glob: '*.bin' })).toMatch(/^Only binary files match.*: b.bin$/);
  expect(await search('Grep', tree, { pattern: 'error', path: 'a.log' })).toBe('a.log:11:an error');
});

test.each([
  ['tsx', 'a.tsx'],
  ['.tsx', 'a.tsx'],
  ['JavaScript', 'b.mjs'],
  ['rs', 'c.rs'],
  ['cobalt', expect.stringContaining('extension "cobalt"')],
])('the type %s is understood', async (type, found) => {
  const tree = { 'a.tsx': 'x', 'b.mjs': 'x', 'c.rs': 'x' };
  expect(await search('Grep', tree, { pattern: 'x', type, output_mode: 'files_with_matches' })).toEqual(found);
});

test('a long line is cut between characters', async () => {
  expect(await search('Grep', { f: `x${'😀'.repeat(600)}` }, { pattern: 'x' })).toMatch(/^f:1:x(?:😀)+…$/u);
});

test('no pattern can test a token', async () => {
  const npmrc = 'fund=false\n_authToken=hunter2';
  const tree = { '.npmrc': npmrc, 'a/.npmrc': npmrc, 'b/.npmrc': 'fund=false' };
  for (const input of [{}, { path: '.npmrc' }, { output_mode: 'count' }]) {
    const guess = (start) => search('Grep', tree, { pattern: `Token=(REDACTED|${start})`, ...input });
    expect(await guess('hun')).toBe(await guess('abc'));
    expect(await search('Grep', tree, { pattern: 'hunter', ...input })).toMatch(/^No matches/);
  }
  expect(await search('Grep', tree, { pattern: '=' })).toBe(
    '.npmrc:1:fund=false\n.npmrc:2:_authToken=REDACTED\nb/.npmrc:1:fund=false',
  );
});

test("noise in another tool's ignore file filters searches only", async () => {
  const tree = { '.cursorignore': 'node_modules', 'node_modules/a.js': 'needle' };
  expect(await search('Grep', tree, { pattern: 'needle' })).toContain("another tool's ignore file");
  expect(await search('Grep', tree, { pattern: 'needle', path: 'node_modules' })).toBe('node_modules/a.js:1:needle');
});

test.each([
  ['CLAUDE.md', 'CLAUDE.md'],
  ['*.md', 'AGENTS.md\nCLAUDE.md'],
  ['**/GEMINI.txt', 'a/b/GEMINI.txt'],
  ['a/b/*', 'a/b/GEMINI.txt'],
  ['dist/app.js', 'dist/app.js'],
  ['{secret.key,to-secret.md,outside.md}', expect.stringMatching(/^No files found/)],
])('Glob %s finds links and exact paths', async (pattern, found) => {
  const tree = {
    '.gitignore': 'dist',
    '.aiignore': '*.key',
    'secret.key': '',
    'AGENTS.md': '',
    'dist/app.js': '',
    'CLAUDE.md': { link: 'AGENTS.md' },
    'a/b/GEMINI.txt': { link: '../../AGENTS.md' },
    'to-secret.md': { link: 'secret.key' },
    'outside.md': { link: import.meta.filename },
  };
  expect(await search('Glob', tree, { pattern })).toEqual(found);
});
