import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { createTree, type Tree } from '#testing';
import { type AgentInstructionsOptions, discoverAgentInstructions } from './discover-agent-instructions.ts';

function discover(tree: Tree, options: AgentInstructionsOptions = {}) {
  const workspace = createTree(tree);
  const found = discoverAgentInstructions({ workspace, ...options });
  return { ...found, workspace, codes: found.diagnostics.map(({ code }) => code) };
}

test('instructions run from the root down to the working directory, with their sources', () => {
  const tree = {
    'AGENTS.md': '\uFEFFroot\r\nrule\r\n',
    'a/AGENTS.md': ' \n',
    'a/b/AGENTS.md': 'deep',
    'a/b/c/AGENTS.md': 'below',
    'z/AGENTS.md': 'aside',
  };
  const { content, sources, codes, workspace } = discover(tree, { workingDirectory: 'a/b' });
  expect([content, codes]).toEqual(['root\nrule\n\ndeep', []]);
  expect(sources.map(({ path }) => path)).toEqual([join(workspace, 'AGENTS.md'), join(workspace, 'a/b/AGENTS.md')]);
});

test('another file name counts only as a fallback', () => {
  const tree = { 'AGENTS.md': 'agents', 'CLAUDE.md': 'unused', 'a/AGENTS.md': '', 'a/CLAUDE.md': 'claude' };
  expect(discover(tree, { workingDirectory: 'a' }).content).toBe('agents');
  expect(discover(tree, { workingDirectory: 'a', fallbackFilenames: ['CLAUDE.md'] }).content).toBe('agents\n\nclaude');
});

test('32 KiB fit, and more is cut between characters', () => {
  expect(discover({ 'AGENTS.md': 'x'.repeat(32_768) }).codes).toEqual([]);
  const { content, codes } = discover(
    { 'AGENTS.md': `x${'é'.repeat(16_384)}`, 'a/AGENTS.md': 'y' },
    { workingDirectory: 'a' },
  );
  expect([content, codes]).toEqual([`x${'é'.repeat(16_383)}`, ['instructions-too-large', 'instructions-too-large']]);
});

test('the limit counts the blank line between files', () => {
  expect(discover({ 'AGENTS.md': 'ab', 'a/AGENTS.md': 'cd' }, { workingDirectory: 'a', maxBytes: 5 }).content).toBe(
    'ab\n\nc',
  );
});

test('a link counts once inside the workspace, and not at all outside it', () => {
  const outside = createTree({ key: 'private' });
  const tree = {
    'AGENTS.md': 'root',
    'a/AGENTS.md': { link: '../AGENTS.md' },
    'a/b/AGENTS.md': { link: join(outside, 'key') },
  };
  expect(discover(tree, { workingDirectory: 'a/b' })).toMatchObject({
    content: 'root',
    codes: ['instructions-outside-workspace'],
  });
});

test('an ignored file is left out, also behind a link, and the host hears of it', () => {
  const onSuppressed = vi.fn();
  const { content, workspace } = discover(
    { '.aiignore': '.env', '.env': 'key', 'AGENTS.md': { link: '.env' } },
    { onSuppressed },
  );
  expect(content).toBe('');
  expect(onSuppressed).toHaveBeenCalledWith({
    path: join(workspace, 'AGENTS.md'),
    operation: 'discover',
    file: join(workspace, '.aiignore'),
    line: 1,
  });
});

test.each<Tree>([
  { 'AGENTS.md/': '' },
  { 'AGENTS.md': Buffer.from('text', 'utf16le') },
  { 'AGENTS.md': { link: 'gone' } },
])('a file that cannot be read is reported (%#)', (tree) => {
  expect(discover(tree)).toMatchObject({ content: '', codes: ['instructions-unreadable'] });
});

test.each([{ workingDirectory: '..' }, { maxBytes: -1 }])('%j is misuse', (options) => {
  expect(() => discover({}, options)).toThrow(expect.objectContaining({ code: 'invalid-option' }));
});

test('a Latin-1 file is used, with a warning', () => {
  const found = discover({ 'AGENTS.md': Buffer.from('café rules', 'latin1') });
  expect(found).toMatchObject({ content: 'caf\uFFFD rules', codes: ['instructions-not-utf8'] });
});
