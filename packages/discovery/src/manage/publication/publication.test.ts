import { chmodSync, readdirSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createTree, writeTree } from '#testing';
import { withLock } from './lock.ts';
import { treeOf } from './processes.fixture.ts';
import { publishFolder, recover } from './publish-folder.ts';
import { writeFileAtomic } from './write-file.ts';

const FOREIGN_LOCK = '.skillbelt-lock-0123456789ab-7-0';

test('an atomic write makes its folder, takes chunks and keeps the mode', () => {
  const root = createTree();
  const path = join(root, 'a/b');
  writeFileAtomic(path, 'old');
  chmodSync(path, 0o750);
  writeFileAtomic(path, [Buffer.from('ne'), Buffer.from('w')]);
  expect(treeOf(root)).toEqual({ 'a/b': 'new' });
  expect(statSync(path).mode & 0o777).toBe(0o750);
});

test('a write that fails halfway leaves the old file and nothing else', () => {
  const root = createTree({ file: 'old' });
  function* failing() {
    yield Buffer.from('half');
    throw new Error('disk full');
  }
  expect(() => writeFileAtomic(join(root, 'file'), failing())).toThrow('disk full');
  expect(treeOf(root)).toEqual({ file: 'old' });
});

test('a folder returns to its place when its replacement cannot be renamed', () => {
  const root = createTree({ 'pdf/a': 'old' });
  expect(() => publishFolder(join(root, 'gone'), join(root, 'pdf'), () => true)).toThrow(/ENOENT/);
  expect(treeOf(root)).toEqual({ 'pdf/a': 'old' });
});

test('recovery keeps both when the user has made a new folder in place of one set aside', () => {
  const root = createTree({ '.skillbelt-previous-pdf/a': 'old', 'pdf/a': 'mine', '.skillbelt-backups/pdf/a': 'older' });
  recover(root, () => false);
  expect(treeOf(root)).toEqual({
    'pdf/a': 'mine',
    '.skillbelt-backups/pdf/a': 'older',
    '.skillbelt-backups/pdf.2/a': 'old',
  });
});

test('recovery moves nothing out of the folder, whatever a repository has put there', () => {
  const outside = createTree();
  const root = createTree({
    '.skillbelt-previous-../a': '',
    '.skillbelt-previous-pdf/a': '',
    'pdf/': '',
    '.skillbelt-backups': { link: outside },
  });
  recover(root, () => false);
  expect(readdirSync(outside)).toEqual([]);
  expect(Object.keys(treeOf(root)).sort()).toEqual([
    '.skillbelt-backups',
    '.skillbelt-backups.2/pdf/a',
    '.skillbelt-previous-../a',
  ]);
});

test("another machine's lock is waited for, then refused by name, and lapses with age", async () => {
  const root = createTree();
  writeTree(root, { [FOREIGN_LOCK]: '' });
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const refused = expect(withLock(root, () => 'ran')).rejects.toMatchObject({
    code: 'folder-busy',
    message: expect.stringContaining(FOREIGN_LOCK),
  });
  await vi.advanceTimersByTimeAsync(31_000);
  await refused;
  expect(readdirSync(root)).toEqual([FOREIGN_LOCK]);

  utimesSync(join(root, FOREIGN_LOCK), 0, 0);
  expect(await withLock(root, () => 'ran')).toBe('ran');
});
