import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createTree, type Tree } from '#testing';
import { evaluateAiIgnorePath } from './evaluate.ts';
import { compileAiIgnorePolicy, loadAiIgnorePolicy } from './policy.ts';

const MIB = 1024 * 1024;
const load = (tree: Tree) => loadAiIgnorePolicy({ workspace: createTree(tree) });

test.each([
  'a\nb\n',
  '\uFEFFa\r\nb',
  'a\rb\r',
  Buffer.from('a\nb\n# café', 'latin1'),
  'a  \nb \n\n',
  `a\nb\n#${'x'.repeat(MIB - 5)}`,
])('file %# gives the same rules', (text) => {
  const policy = load({ '.aiignore': text });
  expect(['a', 'b', 'c'].map((path) => evaluateAiIgnorePath(policy, path).line)).toEqual([1, 2, undefined]);
  expect(policy.diagnostics).toEqual([]);
});

test.each<[string, Tree]>([
  ['UTF-8', { '.aiignore': Buffer.from('\uFEFFa', 'utf16le') }],
  ['UTF-8', { '.aiignore': Buffer.from('café', 'latin1') }],
  ['regular file', { '.aiignore/': '' }],
  ['no such file', { '.aiignore': { link: 'gone' } }],
  ['1 MiB', { '.aiignore': '#'.repeat(MIB + 1) }],
])('a file that cannot be read (%s) ignores everything', (cause, tree) => {
  const policy = load(tree);
  expect(policy.diagnostics).toMatchObject([{ code: 'aiignore-unreadable', message: expect.stringContaining(cause) }]);
  expect(evaluateAiIgnorePath(policy, 'any')).toMatchObject({
    ignored: true,
    unreadable: expect.stringContaining(cause),
  });
});

test('a FIFO does not block', () => {
  const workspace = createTree();
  execFileSync('mkfifo', [join(workspace, '.aiignore')]);
  expect(loadAiIgnorePolicy({ workspace }).unreadable).toBeDefined();
});

test.each([
  ['  .env', '.env'],
  ['.env\t', '.env'],
  ['.env\u00a0', '.env'],
  ['.env  # keys', '.env'],
  ['./config/keys.json', 'config/keys.json'],
  ['config\\keys.json', 'config/keys.json'],
  ['.\\config\\', 'config/keys.json'],
  ['"my keys"', 'my keys'],
])('the slip %j still hides %s, with a warning', (line, path) => {
  const policy = compileAiIgnorePolicy(`other\n${line}`);
  expect(evaluateAiIgnorePath(policy, path)).toMatchObject({ ignored: true, line: 2 });
  expect(policy.diagnostics).toMatchObject([{ severity: 'warning', code: 'aiignore-pattern-repaired', line: 2 }]);
});

test.each(['  # note', '\\#a', 'a\\ ', 'a\\*b', '!./a', '  !a'])('%j is left as git reads it', (line) => {
  expect(compileAiIgnorePolicy(line).rules).toEqual([{ pattern: line, line: 1 }]);
});

test('letter case is ignored where the policy file answers to both', () => {
  expect(evaluateAiIgnorePath(load({ '.aiignore': '.env', '.AIIGNORE': '.env' }), '.ENV').ignored).toBe(true);
});
