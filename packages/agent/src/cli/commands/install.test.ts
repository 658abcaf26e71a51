import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createTree, skillFile, writeTree } from '#testing';
import { skillbelt } from '../skillbelt.fixture.ts';

test('a skill is installed, verified, edited, and removed only by force', async () => {
  const [cwd, home] = [createTree({ 'incoming/SKILL.md': skillFile('pdf'), 'incoming/.env': '' }), createTree()];
  const run = (...args: string[]) => skillbelt(cwd, args, { home });
  const skill = join(home, '.agents/skills/pdf');

  expect(await run('install', 'incoming')).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('left out: .env (hidden)'),
  });
  expect(await run('install', './incoming')).toMatchObject({ code: 1, stderr: expect.stringContaining('--replace') });
  expect(await run('verify')).toMatchObject({ code: 0, stdout: expect.stringContaining('1 skill unchanged') });

  writeTree(skill, { 'notes\u001b[2J.md': '' });
  expect(await run('verify')).toMatchObject({ code: 1, stdout: expect.stringContaining('added: notes\\u001b[2J.md') });
  expect(await run('remove', 'pdf')).toMatchObject({ code: 1, stderr: expect.stringContaining('--force') });
  expect(existsSync(skill)).toBe(true);
  expect(await run('remove', 'pdf', '--force')).toMatchObject({ code: 0 });
  expect(existsSync(skill)).toBe(false);
});

test("a name comes from another tool's folder, and a folder from where the user stands", async () => {
  const home = createTree({ '.codex/skills/.system/plan/SKILL.md': skillFile('plan') });
  const [cwd, workspace] = [createTree({ 'pdf/SKILL.md': skillFile('pdf') }), createTree()];
  for (const name of ['plan', 'pdf']) {
    const { stdout } = await skillbelt(cwd, ['install', name, '-C', workspace, '--scope', 'workspace', '--json'], {
      home,
    });
    expect(JSON.parse(stdout)).toMatchObject({ name, directory: join(workspace, '.agents/skills', name) });
  }
});
