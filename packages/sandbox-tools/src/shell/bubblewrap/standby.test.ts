import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { writeTree } from '#testing';
import { conversationIn } from '../shell.fixture.ts';

test.each([
  ['.env', 'cat .env'],
  ['.aiignore', 'echo hunter2 >> .aiignore; cat .aiignore'],
])('a sandbox that has waited is not used once an editor has replaced %s', async (name, command) => {
  const { run, workspace } = conversationIn({ [name]: 'old' });
  await setTimeout(100);
  await run('true');
  await setTimeout(500);
  writeTree(workspace, { saved: name === '.env' ? 'hunter2' : 'old' });
  renameSync(join(workspace, 'saved'), join(workspace, name));
  expect((await run(command)).content).not.toContain('hunter2');
});
