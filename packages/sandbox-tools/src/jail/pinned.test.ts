import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, renameSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createTree } from '#testing';
import { replaceFile } from '../files/replace-file.ts';
import { project } from '../tools.fixture.ts';
import { Jail } from './jail.ts';
import { withFile } from './pinned.ts';

test('a folder that becomes a link after the check is neither read nor written', async () => {
  const outside = createTree({ 'a.txt': 'private' });
  const workspace = createTree({ 'sub/a.txt': 'inside' });
  const jail = new Jail({ workspace, write: true });
  const [existing, fresh] = [jail.check('sub/a.txt', 'read'), jail.check('sub/new/b.txt', 'write')];
  renameSync(join(workspace, 'sub'), join(workspace, 'moved'));
  symlinkSync(outside, join(workspace, 'sub'));
  await expect(withFile(existing, () => 'read')).rejects.toThrow();
  await expect(replaceFile(fresh, Buffer.from('x'))).rejects.toThrow();
  expect(readdirSync(outside)).toEqual(['a.txt']);
});

const SWAP_FOREVER = `
  const { renameSync, rmSync } = require('node:fs');
  const move = (from, to) => { try { renameSync(from, to); } catch { try { rmSync(to, { recursive: true }); } finally { return move(from, to); } } };
  console.log('ready');
  for (;;) for (const name of ['real', 'link']) { move(name, 'sub'); move('sub', name); }`;

test('nothing outside is reached while another process swaps a folder for a link', async () => {
  const outside = createTree({ 'a.txt': 'text private', 'private.txt': 'text' });
  const { call, workspace } = project({ 'real/a.txt': 'text inside', link: { link: outside } });
  const swapper = spawn(process.execPath, ['-e', SWAP_FOREVER], { cwd: workspace });
  try {
    await once(swapper.stdout, 'data');
    for (let round = 0; round < 100; round++) {
      const results = [
        await call('Read', { file_path: 'sub/a.txt' }),
        await call('ListDirectory', { depth: 2 }),
        await call('Grep', { pattern: 'text' }),
        await call('Glob', { pattern: '*.txt' }),
        await call('Edit', { file_path: 'sub/a.txt', old_string: 'text', new_string: 'text!' }),
        await call('Write', { file_path: `sub/${round}.md`, content: '' }),
      ];
      expect(JSON.stringify(results.map(({ content }) => content))).not.toContain('private');
    }
    expect(swapper.exitCode).toBeNull();
  } finally {
    swapper.kill();
    await once(swapper, 'close');
  }
  expect(readdirSync(outside)).toEqual(['a.txt', 'private.txt']);
  expect(readFileSync(join(outside, 'a.txt'), 'utf8')).toBe('text private');
});
