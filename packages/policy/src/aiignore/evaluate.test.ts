import { execFileSync, spawnSync } from 'node:child_process';
import { devNull } from 'node:os';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createTree, writeTree } from '#testing';
import { evaluateAiIgnorePath } from './evaluate.ts';
import { compileAiIgnorePolicy } from './policy.ts';

test('a decision names its line and pattern', () => {
  const workspace = createTree({ 'vault/': '', alias: { link: 'a.env' } });
  const policy = compileAiIgnorePolicy('# Private\n\n*.env\n!open.env\nvault/\ncafe\u0301\n.*', { workspace });
  const lineOf = (path: string, options = {}) => evaluateAiIgnorePath(policy, path, options).line;
  expect(evaluateAiIgnorePath(policy, 'a.env')).toEqual({
    ignored: true,
    source: 'aiignore',
    line: 3,
    pattern: '*.env',
  });
  expect([join(workspace, 'x/a.env'), './x/../a.env', 'alias'].map((path) => lineOf(path))).toEqual([3, 3, 3]);
  expect([
    lineOf('vault'),
    lineOf('vault/open.env'),
    lineOf('x/vault/'),
    lineOf('x/vault', { isDirectory: true }),
  ]).toEqual([5, 5, 5, 5]);
  expect(lineOf('caf\u00e9')).toBe(6);
  for (const path of ['open.env', 'x/vault', '.', '', '../a.env', '.aiignore']) {
    expect(evaluateAiIgnorePath(policy, path)).toEqual({ ignored: false });
  }
});

test('every decision and its line agree with git check-ignore', async () => {
  const names = ['a', 'b', 'ab', 'a.b', '.a', 'a b', '#a', '!a'];
  const folders = ['', 'a/', 'b/', 'a/b/', 'a/a/', 'a/b/a/'];
  const files = folders
    .flatMap((folder) => names.map((name) => folder + name))
    .filter((path) => !folders.includes(`${path}/`));
  const paths = [...files, ...folders.slice(1).map((folder) => folder.slice(0, -1))];
  const workspace = createTree(Object.fromEntries(files.map((path) => [path, ''])));
  execFileSync('git', ['init', '-q'], { cwd: workspace });

  const part = fc.constantFrom(
    ...names,
    '*',
    '**',
    '?',
    'a*',
    '*b',
    '*.b',
    '[ab]',
    '[!a]',
    '[a-c]*',
    '\\#a',
    '\\!a',
    '{a,b}',
    '[]a]b',
    '\\a.b',
  );
  const rule = fc
    .tuple(
      fc.constantFrom('', '', '/', '!', '!/'),
      fc.array(part, { minLength: 1, maxLength: 3 }),
      fc.constantFrom('', '', '/', ' '),
    )
    .map(([start, parts, end]) => start + parts.join('/') + end);
  const property = fc.property(fc.array(rule, { maxLength: 6 }), (rules) => {
    const text = rules.join('\n');
    writeTree(workspace, { '.gitignore': text });
    const args = ['-c', `core.excludesFile=${devNull}`, 'check-ignore', '--stdin', '-z', '-v', '-n'];
    const fields = spawnSync('git', args, { cwd: workspace, input: paths.join('\0'), encoding: 'utf8' }).stdout.split(
      '\0',
    );
    const byGit = paths.map((path, index) => {
      const [, line, pattern] = fields.slice(index * 4);
      return [path, line && !pattern?.startsWith('!') ? Number(line) : undefined];
    });
    const policy = compileAiIgnorePolicy(text, { workspace });
    expect(paths.map((path) => [path, evaluateAiIgnorePath(policy, path).line])).toEqual(byGit);
  });
  await fc.assert(property);
});
