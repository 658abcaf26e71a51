import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createTree, skillFile } from '#testing';
import { cleanEnvironment, SKILLBELT, skillbelt } from '../skillbelt.fixture.ts';

const workspaceWith = (tree) => createTree({ '.agents/skills/notes/SKILL.md': skillFile('notes'), ...tree });

test('index build does not replace a file that is no index, even when forced', async () => {
  const workspace = workspaceWith({ 'notes.md': 'Mine.' });
  expect(await skillbelt(workspace, ['index', 'build', '--output', 'notes.md', '--force'])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('is not a skills index'),
  });
  expect(readFileSync(join(workspace, 'notes.md'), 'utf8')).toBe('Mine.');
});

test('a command finishes although nobody reads its output', async () => {
  const cwd = workspaceWith({ '.agents/skills/warns/SKILL.md': skillFile('another-name') });
  const child = spawn(process.execPath, [...SKILLBELT, 'index', 'build'], { cwd, env: cleanEnvironment() });
  child.stdout.destroy();
  child.stderr.destroy();
  expect(await once(child, 'exit')).toEqual([0, null]);
  expect(existsSync(join(cwd, '.skillbelt/skills-index'))).toBe(true);
});

const QUERY = { query: 'café notes', relevant: ['notes'] };

test.each([
  ['a JSON array in UTF-16', Buffer.from(`\uFEFF${JSON.stringify([QUERY], null, 2)}`, 'utf16le'), 'Hit@1 1.000'],
  ['Latin-1', Buffer.from(JSON.stringify(QUERY), 'latin1'), 'Save it as UTF-8'],
])('queries saved as %s', async (_, queries, output) => {
  const { stdout, stderr } = await skillbelt(workspaceWith({ queries }), ['index', 'eval', '--queries', 'queries']);
  expect(stdout + stderr).toContain(output);
});
