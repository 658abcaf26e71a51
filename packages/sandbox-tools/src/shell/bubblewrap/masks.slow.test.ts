import { expect, test } from 'vitest';
import { writeTree } from '#testing';
import { shellIn } from '../shell.fixture.ts';

const SEARCH = 'grep -rs hunter2 .; true';

test('thousands of ignored paths are all hidden and fixed, up to 10,000', { timeout: 240_000 }, async () => {
  const keys = Array.from({ length: 10_000 - 1 }, (_, index) => [`a b\\/${index % 50}/${index}.key`, 'hunter2']);
  const plain = Array.from({ length: 50 }, (_, index) => [`a b\\/${index}/plain`, '']);
  const { run, workspace } = shellIn(
    { '.aiignore': '*.key', 'folder.key/a': 'hunter2', ...Object.fromEntries([...keys, ...plain]) },
    { write: true },
  );
  const attempts = 'chmod 755 folder.key; umount folder.key; mv a*/1 moved; rm a*/2/2.key';
  expect((await run(`{ ${attempts}; } 2>/dev/null; id -u | tee id; ${SEARCH}; ls a*/2/2.key`)).content).toBe(
    `${process.getuid()}\na b\\/2/2.key`,
  );
  writeTree(workspace, { 'one-more.key': '' });
  expect((await run('true')).content).toMatch(/not run.*\*\.key .* matches 10001/);
});
