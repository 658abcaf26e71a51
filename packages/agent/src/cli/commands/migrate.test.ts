import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createTree, skillFile, writeTree } from '#testing';
import { skillbelt } from '../skillbelt.fixture.ts';

test('audit reports without showing content, and exits with 1 on an error', async () => {
  const cwd = createTree({ 'AGENTS.md': 'SECRET', 'CLAUDE.md': 'SECRET', '.agents/skills/bad/SKILL.md': 'SECRET' });
  const { code, stdout } = await skillbelt(cwd, ['audit']);
  expect(code).toBe(1);
  expect(stdout).toMatch(
    /AGENTS\.md: 6 bytes.*CLAUDE\.md \(claude instructions\).*SKILL\.md:1:1 error frontmatter-missing/s,
  );
  expect(stdout).not.toContain('SECRET');
});

test('migrate shows a diff, and writes only with --apply', async () => {
  const cwd = createTree({ 'CLAUDE.md': 'Use tabs.', '.claude/skills/pdf/SKILL.md': skillFile('pdf') });
  expect(await skillbelt(cwd, ['migrate'])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/\+\+\+ b\/AGENTS\.md.*\n\+Use tabs\.\n/s),
  });
  expect(readdirSync(cwd).sort()).toEqual(['.claude', 'CLAUDE.md']);
  expect(await skillbelt(cwd, ['migrate', '--init', '--apply'])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('4 changes made'),
  });
  expect(readdirSync(cwd).sort()).toEqual(['.agents', '.aiignore', '.claude', 'AGENTS.md', 'CLAUDE.md']);
});

test('a collision fails until --replace is given, and a saved plan applies in its own workspace alone', async () => {
  const cwd = createTree({ 'AGENTS.md': 'Ours.\n', 'CLAUDE.md': 'Theirs.', 'GEMINI.md': 'Unchosen.' });
  expect(await skillbelt(cwd, ['migrate', '--apply'])).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('--replace'),
  });
  writeTree(cwd, { 'plan.json': (await skillbelt(cwd, ['migrate', 'CLAUDE.md', '--replace', '--json'])).stdout });
  const apply = ['migrate', '--plan', join(cwd, 'plan.json'), '--apply'];
  expect(await skillbelt(createTree(), apply)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(`is for ${cwd}`),
  });
  expect(await skillbelt(cwd, apply)).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('backup: AGENTS.md.skillbelt-backup'),
  });
  expect(readFileSync(join(cwd, 'AGENTS.md'), 'utf8')).toMatch(/^Ours\..*Theirs\.\n[^\n]*\n$/s);
});
