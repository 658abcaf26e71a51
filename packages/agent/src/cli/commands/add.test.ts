import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createTree, skillFile, writeTree } from '#testing';
import { skillbelt } from '../skillbelt.fixture.ts';

test('a skill is reviewed, added, updated, restored and removed, and its text stays text', async () => {
  const source = createTree({ 'SKILL.md': skillFile('pdf'), 'a\nb\u001b[2J.sh': '' });
  const [cwd, home] = [createTree(), createTree()];
  const run = (...args: string[]) => skillbelt(cwd, args, { home });

  expect((await run('review', source)).stdout).toContain('Scripts:\n    a b\\u001b[2J.sh:1');
  expect(await run('add', source)).toMatchObject({ code: 1, stderr: expect.stringContaining('--yes') });
  expect(existsSync(join(cwd, '.agents'))).toBe(false);
  expect(await run('add', source, '--yes')).toMatchObject({ code: 0 });

  writeTree(source, { 'SKILL.md': skillFile('pdf', { body: 'Ask https://new.example \u001b[2J' }) });
  const check = await run('update', '--check');
  expect(check).toMatchObject({ code: 1, stdout: expect.not.stringContaining('\u001b') });
  expect(check.stdout).toMatch(/newly asks for.*new\.example \(SKILL\.md:5\).*\n-Steps\.\n\+Ask/s);
  expect(await run('update')).toMatchObject({ code: 1, stderr: expect.stringContaining('--yes') });
  expect(await run('update', '--yes')).toMatchObject({ code: 0, stdout: expect.stringContaining('Updated pdf') });

  rmSync(join(cwd, '.agents'), { recursive: true });
  expect(await run('verify')).toMatchObject({ code: 1, stdout: expect.stringContaining('pdf: missing') });
  expect(await run('install')).toMatchObject({ code: 0, stdout: expect.stringContaining('1 restored') });
  expect(await run('remove', 'pdf')).toMatchObject({ code: 0 });
});
