import { expect, test } from 'vitest';
import { project, refusal } from '../tools.fixture.ts';

const FILES = ['#a.md', '.github/ci.yml', 'a.ts', 'app/[id]/page.tsx', 'dist/a.js', 'src/b.tsx', 'src/lib/c.ts'];
const TREE = {
  ...Object.fromEntries(FILES.map((name) => [name, ''])),
  '.gitignore': 'build/\n*.log',
  'build/d.ts': '',
  'debug.log': '',
};

test.each([
  ['*.ts', ['a.ts', 'src/lib/c.ts']],
  ['./*.ts', ['a.ts']],
  ['*.{ts,tsx}', ['a.ts', 'app/[id]/page.tsx', 'src/b.tsx', 'src/lib/c.ts']],
  ['*.js,*.md', ['#a.md', 'dist/a.js']],
  ['**/*.js **/*.md', ['#a.md', 'dist/a.js']],
  ['src/*', ['src/b.tsx']],
  ['src/', ['src/b.tsx', 'src/lib/c.ts']],
  ['src/**', ['src/b.tsx', 'src/lib/c.ts']],
  ['src/../dist/*', ['dist/a.js']],
  ['{src,dist}/**/?.[jt]s', ['dist/a.js', 'src/lib/c.ts']],
  ['**/lib/*', ['src/lib/c.ts']],
  ['app/[id]/*.tsx', ['app/[id]/page.tsx']],
  ['#*', ['#a.md']],
  ['**/*', [...FILES, '.gitignore'].sort()],
])('%s finds %j', async (pattern, paths) => {
  expect((await project(TREE).call('Glob', { pattern })).content).toBe(paths.join('\n'));
});

test.each([{}, { '.git/HEAD': '' }])('git-ignored files are skipped but can be read, in %j', async (git) => {
  const { call } = project({ ...TREE, ...git, 'src/trace.log': '' });
  for (const input of [
    { pattern: '*.log' },
    { pattern: '*.log', path: 'src' },
    { pattern: 'build/*' },
    { pattern: 'HEAD' },
  ]) {
    expect((await call('Glob', input)).content).toContain('No files found');
  }
  expect((await call('Glob', { pattern: '*', path: 'build' })).content).toBe('build/d.ts');
  expect((await call('Read', { file_path: 'debug.log' })).isError).toBe(false);
});

test.each(['*a*a*a*a*a*a*a*a*a*a*b', '**/*a*a*a*a*a*a*a*a*a*a*[b]'])('%s does not backtrack', async (pattern) => {
  expect((await project({ ['a'.repeat(200)]: '' }).call('Glob', { pattern })).content).toContain('No files found');
});

test('256 alternatives are taken, and more are refused', async () => {
  const { call } = project({ aaaaaaaa: '' });
  expect((await call('Glob', { pattern: '{a,b}'.repeat(8) })).content).toBe('aaaaaaaa');
  expect(await call('Glob', { pattern: '{a,b}'.repeat(100) })).toMatchObject(refusal('invalid-glob'));
});

test('pages cover every file once, in order', async () => {
  const names = Array.from({ length: 900 }, (_, index) => `${index % 7}/${index}.txt`).sort();
  const { call } = project(Object.fromEntries(names.map((name) => [name, ''])));
  expect((await call('Glob', { pattern: '*' })).content).toMatch(
    new RegExp(`^${names.slice(0, 200).join('\n')}\n\n.*offset=200`),
  );
  expect((await call('Glob', { pattern: '*', offset: 800 })).content).toBe(names.slice(800).join('\n'));
});

test('a glob reaches a read-only folder that is git-ignored', async () => {
  const skill = 'node_modules/pack/skills/pdf';
  const { call, workspace } = project(
    { '.gitignore': 'node_modules', [`${skill}/a.md`]: '' },
    { readOnlyDirectories: [skill] },
  );
  expect((await call('Glob', { pattern: `${workspace}/${skill}/**/*.md` })).content).toBe(`${skill}/a.md`);
});
