import { join } from 'node:path';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createTree } from '#testing';
import { evaluateToolCall } from './evaluate-tool-call.ts';

const nowhere = { workspace: '/nowhere' };
const allowed = async (rules, tool, input = {}, context = nowhere) =>
  (await evaluateToolCall(rules, { tool, input }, context)).allowed;

describe('lists', () => {
  test('no list allows every call, and an empty list none', async () => {
    expect(await allowed({}, 'Write')).toBe(true);
    expect(await allowed({ allow: [] }, 'Write')).toBe(false);
  });

  test('a decision names its rule', async () => {
    const call = { tool: 'Write', input: {} };
    expect(await evaluateToolCall({ allow: ['Read', 'write_file'] }, call, nowhere)).toMatchObject({
      allowed: true,
      rule: 'write_file',
    });
    expect(await evaluateToolCall({ allow: ['Write'], deny: ['Write'] }, call, nowhere)).toEqual({
      allowed: false,
      deniedBy: 'deny',
      rule: 'Write',
      reason: 'The rule Write denies Write.',
    });
    expect(await evaluateToolCall({ allow: ['Read', 'Grep'] }, call, nowhere)).toEqual({
      allowed: false,
      deniedBy: 'allow',
      reason: 'No rule allows Write. Allowed: Read, Grep.',
    });
  });

  test.each([
    ['read', 'Read', true],
    ['read_file', 'Read', true],
    ['run_shell_command', 'Bash', true],
    ['web_fetch', 'WebFetch', true],
    ['exec', 'exec', true],
    ['Bash', 'exec', false],
    ['Read', 'ReadSecrets', false],
    ['Bash(*)', 'Bash', true],
    ['*', 'Anything', true],
    ['mcp__db__*', 'mcp__db__query', true],
    ['mcp__db', 'mcp__db__query', true],
    ['mcp__db', 'mcp__db2__query', false],
    ['mcp__db__query', 'mcp__db__query__all', false],
    ['mcp__db__query(x)', 'mcp__db__query', false],
  ])('%s and the tool %s: %s', async (rule, tool, expected) => {
    expect(await allowed({ allow: [rule] }, tool)).toBe(expected);
  });

  test.each(['Bash(git:*', 'Bash()', 'Bash(git) x'])('the malformed %s allows nothing and denies all', async (rule) => {
    expect(await allowed({ allow: [rule] }, 'Bash', { command: 'git' })).toBe(false);
    expect(await allowed({ deny: [rule] }, 'Bash', { command: 'ls' })).toBe(false);
  });

  test('a denied ** covers the workspace itself', async () => {
    expect(await allowed({ deny: ['Grep(**)'] }, 'Grep', { pattern: 'a' })).toBe(false);
  });

  test('no rule and no input makes it throw, and a deny list only takes away', async () => {
    const tool = fc.constantFrom('Bash', 'Read', 'Glob', 'Grep', 'WebFetch', 'Task');
    const text = fc.string({ unit: fc.constantFrom(...'ab*/.{},()[]~$"\\ :\0') });
    await fc.assert(
      fc.asyncProperty(tool, text, text, async (name, scope, value) => {
        const input = { command: value, file_path: value, pattern: value, url: value };
        const rules = [`${name}(${scope})`];
        expect(await allowed({ allow: rules, deny: rules }, name, input)).toBe(false);
      }),
    );
  });
});

describe('paths', () => {
  test.each([
    ['docs/**', 'docs/a/b.md', true],
    ['docs/**', 'docs/.hidden', true],
    ['docs/**', 'docs/../secret', false],
    ['docs/**', 'docs-two/a.md', false],
    ['docs/*', 'docs/a/b.md', false],
    ['docs', 'docs/a/b.md', true],
    ['./docs/*.{md,txt}', 'docs/a.txt', true],
    ['/docs/**', 'docs/a.md', true],
    ['//etc/**', '/etc/hosts', true],
    ['**', '/etc/hosts', false],
    ['**/*.md', 'a.md', true],
    ['*/(shop)/**', 'app/(shop)/page.tsx', true],
    ['app/[id]/**', 'app/[id]/page.tsx', true],
    ['~/notes/**', '/home/someone/notes/a.md', true],
  ])('Read(%s) and %s: %s', async (scope, file_path, expected) => {
    const context = { workspace: createTree(), userDirectory: '/home/someone' };
    expect(await allowed({ allow: [`Read(${scope})`] }, 'Read', { file_path }, context)).toBe(expected);
  });

  test('a link counts where it leads, and for a denial also where it is', async () => {
    const workspace = createTree({ 'secret/key': '', 'docs/key': { link: '../secret/key' } });
    const read = (rules) => allowed(rules, 'Read', { file_path: 'docs/key' }, { workspace });
    expect(await read({ allow: ['Read(docs/**)'] })).toBe(false);
    expect(await read({ deny: ['Read(secret/**)'] })).toBe(false);
    expect(await read({ deny: ['Read(docs/**)'] })).toBe(false);
  });

  test('a denied name is denied at any depth, and to the tool that could do the same', async () => {
    const context = { workspace: createTree({ 'secret/key': '', 'src/a.ts': '' }) };
    expect(await allowed({ deny: ['Read(.env)'] }, 'Read', { file_path: 'a/.env' }, context)).toBe(false);
    expect(await allowed({ deny: ['Read(.env)'] }, 'Read', { file_path: 'a/.envy' }, context)).toBe(true);
    expect(await allowed({ deny: ['Edit(src/**)'] }, 'Write', { file_path: 'src/a.ts' }, context)).toBe(false);
    expect(await allowed({ deny: ['Read(secret/**)'] }, 'Grep', { pattern: 'x' }, context)).toBe(false);
    expect(await allowed({ deny: ['Read(secret/**)'] }, 'Grep', { pattern: 'x', path: 'src' }, context)).toBe(true);
  });

  test('the start of a Glob pattern counts as its folder', async () => {
    const glob = (input) =>
      allowed({ allow: ['Glob(docs/**)'] }, 'Glob', input, { workspace: createTree({ 'docs/': '' }) });
    expect(await glob({ pattern: 'docs/*.md' })).toBe(true);
    expect(await glob({ pattern: '../*.md', path: 'docs' })).toBe(false);
    expect(await glob({ pattern: '{a,..}/*.md', path: 'docs' })).toBe(false);
  });

  test('a pattern that would backtrack for hours counts against the call', async () => {
    const rules = ['Read(*a*a*a*a*a*a*a*a*a*a*b)'];
    expect(await allowed({ allow: rules }, 'Read', { file_path: 'a'.repeat(60) })).toBe(false);
    expect(await allowed({ deny: rules }, 'Read', { file_path: 'a'.repeat(60) })).toBe(false);
  });

  test("an active skill's folder can be read, unless a rule denies it, but not written", async () => {
    const workspace = createTree({ 'skill/notes.md': '', 'skill/out': { link: '../other' }, other: '' });
    const context = { workspace, skillDirectories: [join(workspace, 'skill')] };
    const input = { file_path: 'skill/notes.md' };
    expect(await allowed({ allow: [] }, 'Read', input, context)).toBe(true);
    expect(await allowed({ allow: [] }, 'Read', { file_path: 'skill/out' }, context)).toBe(false);
    expect(await allowed({ allow: [] }, 'Write', input, context)).toBe(false);
    expect(await allowed({ allow: [], deny: ['Read'] }, 'Read', input, context)).toBe(false);
  });
});

test.each([
  ['domain:example.com', 'https://EXAMPLE.com./a', true],
  ['domain:example.com', 'https://docs.example.com', false],
  ['domain:*.example.com', 'https://docs.example.com', true],
  ['domain:*.example.com', 'https://badexample.com', false],
  ['domain:example.com', 'https://example.com@other.test', false],
  ['domain:bücher.example', 'https://bücher.example', true],
  ['domain:example.com', 'not a URL', false],
])('WebFetch(%s) and %s: %s', async (scope, url, expected) => {
  expect(await allowed({ allow: [`WebFetch(${scope})`] }, 'WebFetch', { url })).toBe(expected);
});

describe('a rule for one tool', () => {
  const context = () => ({ workspace: createTree({ 'docs/deep/a.md': '', 'secrets/key': '' }) });

  test.each([
    [{ allow: ['Edit(docs/**)'] }, 'Write', { file_path: 'docs/a.md' }, true],
    [{ allow: ['Edit(docs/**)'] }, 'Write', { file_path: 'a.md' }, false],
    [{ allow: ['Edit'] }, 'Write', { file_path: 'docs/a.md' }, false],
    [{ allow: ['Read(docs/**)'] }, 'Grep', { path: 'docs' }, true],
    [{ allow: ['Read(docs/*)'] }, 'Grep', { path: 'docs/deep' }, false],
    [{ deny: ['Read(secrets/**)'] }, 'Edit', { file_path: 'secrets/key' }, false],
    [{ deny: ['Read(secrets/**)'] }, 'Grep', { path: 'docs', glob: '../secrets/*' }, false],
    [{ deny: ['Skill(deploy)'] }, 'Skill', { skill: '/deploy' }, false],
    [{ deny: ['Task(general-purpose)'] }, 'Task', {}, false],
  ])('%j on %s %j: %s', async (rules, tool, input, expected) => {
    expect(await allowed(rules, tool, input, context())).toBe(expected);
  });

  test('is held against what the tool says that it touches, not against its input', async () => {
    const call = {
      tool: 'Read',
      input: { file_path: 'docs/a.md' },
      touches: () => [{ kind: 'path', path: 'secrets/key' }],
    };
    expect((await evaluateToolCall({ deny: ['Read(secrets/**)'] }, call, context())).allowed).toBe(false);
  });
});
