import { execFileSync, spawnSync } from 'node:child_process';
import { devNull } from 'node:os';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createTree, type Tree, writeTree } from '#testing';
import { describeIgnored } from './decision.ts';
import { evaluateAiIgnorePath } from './evaluate.ts';
import { IGNORE_FILE_NAMES } from './ignore-files.ts';
import { IgnoreRules } from './ignore-rules.ts';
import { loadAiIgnorePolicy } from './policy.ts';

const load = (tree: Tree) => loadAiIgnorePolicy({ workspace: createTree(tree) });
const ignoredOf = (tree: Tree, paths: string[]) => {
  const policy = structuredClone(load(tree));
  return paths.filter((path) => evaluateAiIgnorePath(policy, path).ignored);
};

test('the built-in secrets are ignored by exact name, and their look-alikes are not', () => {
  const secrets = ['.env', 'a/.env.local', '.env.production.local', 'id_rsa', '.netrc', '.ssh/config', 'a/.aws/x'];
  const others = ['.env.example', '.env.local.sample', 'id_rsa.pub', 'cacert.pem', 'py/.env/bin/python', '.envrc'];
  expect(ignoredOf({ 'py/.env/pyvenv.cfg': '' }, [...secrets, ...others, 'py/.env'])).toEqual(secrets);
});

test.each(IGNORE_FILE_NAMES)('%s counts at any depth, also as Windows saves it', (name) => {
  const policy = load({ [`sub/${name}`]: '\uFEFF# Private\r\n/vault/\r\n' });
  const file = join(policy.workspace, 'sub', name);
  expect(evaluateAiIgnorePath(policy, 'sub/vault/a')).toMatchObject({ ignored: true, file, line: 2 });
  expect(evaluateAiIgnorePath(policy, 'vault/a').ignored).toBe(false);
});

test('rules apply from the top of the enclosing repository, and not from above it', () => {
  const root = createTree({ '.aiignore': 'a', 'repo/.git/HEAD': '', 'repo/.aiignore': '/app/b', 'repo/app/': '' });
  const policy = loadAiIgnorePolicy({ workspace: join(root, 'repo/app') });
  expect(['a', 'b'].map((path) => evaluateAiIgnorePath(policy, path).ignored)).toEqual([false, true]);
});

test("Claude Code's Read denials count, with their lines", () => {
  const workspace = createTree();
  const deny = ['Bash(rm:*)', 'Read(./keys/**)', 'Read(*.pem)', `Read(/${workspace}/x)`, 'Read(~/y)'];
  const text = JSON.stringify({ permissions: { allow: ['Read(open)'], deny, ask: ['Read(open)'] } }, null, 2);
  writeTree(workspace, { '.claude/settings.json': `${text},` });
  const policy = { ...loadAiIgnorePolicy({ workspace }), userDirectory: workspace };
  const lines = ['keys/a', 'b/a.pem', 'x', 'y', 'open'].map((path) => evaluateAiIgnorePath(policy, path).line);
  expect(lines).toEqual([8, 9, 10, 11, undefined]);
});

test.each(['node_modules/', '**/node_modules/**', '*', '*.png', '**/*.png'])(
  "%s in another tool's file only filters searches, and opens nothing",
  (pattern) => {
    const policy = load({ '.cursorignore': `vault/\n${pattern}` });
    expect(evaluateAiIgnorePath(policy, 'node_modules/a.png')).toMatchObject({ ignored: false, searchOnly: true });
    for (const path of ['vault/a.png', 'node_modules/.env'])
      expect(evaluateAiIgnorePath(policy, path).ignored).toBe(true);
  },
);

test.each<[Tree, string]>([
  [{}, '.env'],
  [{}, 'a/.aws/config'],
  [{ '.cursorignore': 'vault/' }, 'vault/[id]/a'],
  [{ 'a/.rooignore': '*.key' }, 'a/b.key'],
  [{ '.claude/settings.json': '{"permissions":{"deny":["Read(./keys/**)"]}}' }, 'keys/a'],
])('with %j, the line that the denial advises lifts %s alone', (tree, path) => {
  const policy = load(tree);
  const advice = describeIgnored(join(policy.workspace, path), evaluateAiIgnorePath(policy, path), policy);
  const line = /add the line (\S+)/.exec(advice)?.[1] ?? '';
  const sibling = path.replace(/[^/]+$/, (name) => (name === '.env' ? '.env.local' : `other-${name}`));
  expect(ignoredOf({ ...tree, '.aiignore': line }, [path, sibling])).toEqual([sibling]);
});

test("lifting a folder leaves other rules in force there, and neither an allow-list nor another tool's file lifts", () => {
  const paths = ['vault/a', 'vault/a.key', 'vault/.env', '.ssh/a'];
  const tree = { '.cursorignore': 'vault/\n*.key\n!.env', '.aiignore': '!*/\n!vault/' };
  expect(ignoredOf(tree, paths)).toEqual(paths.slice(1));
});

test('an earlier state of the files goes on binding, and changes the key of the folder', () => {
  const policy = load({ 'sub/.aiignore': 'now\n!.env' });
  const at = (name: string) => join(policy.realWorkspace, name);
  const state = new Map([
    [at('sub/.aiignore'), undefined],
    [at('.aiignore'), 'before'],
  ]);
  const rules = new IgnoreRules({ ...policy, earlier: [state] });
  const earlier = ['now', 'before', '.env', 'open'].map((name) => rules.at(at('sub')).judge(name, false));
  expect(earlier).toMatchObject([{ line: 1 }, { earlier: true }, { earlier: true }, undefined]);
  const key = () => new IgnoreRules(policy).at(at('sub')).key;
  const first = key();
  expect([key(), rules.at(at('sub')).key].map((other) => other === first)).toEqual([true, false]);
  writeTree(policy.workspace, { '.cursorignore': 'x' });
  expect(key()).not.toBe(first);
});

test('nested files decide as git does', async () => {
  const paths = ['a.x', 'b', 'a/a.x', 'a/b/a.x', 'a/b/c', 'a/c', 'c/a/b'];
  const workspace = createTree(Object.fromEntries(paths.map((path) => [path, ''])));
  execFileSync('git', ['init', '-q'], { cwd: workspace });
  const pattern = fc.constantFrom('a', 'b', 'b/', '/c', '*.x', 'a/b', 'b/*', '[ab]/c', '**/c', '*');
  const text = fc.array(fc.tuple(fc.constantFrom('', '!'), pattern), { maxLength: 3 });
  const property = fc.property(text, text, (first, second) => {
    const [top = '', nested = ''] = [first, second].map((lines) => lines.map((line) => line.join('')).join('\n'));
    writeTree(workspace, { '.gitignore': top, '.aiignore': top, 'a/.gitignore': nested, 'a/.aiignore': nested });
    const args = ['-c', `core.excludesFile=${devNull}`, 'check-ignore', ...paths];
    const byGit = spawnSync('git', args, { cwd: workspace, encoding: 'utf8' }).stdout.split('\n').filter(Boolean);
    const policy = loadAiIgnorePolicy({ workspace });
    expect(paths.filter((path) => evaluateAiIgnorePath(policy, path).ignored)).toEqual(byGit);
  });
  await fc.assert(property);
});
