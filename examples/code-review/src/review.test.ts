import { execFileSync } from 'node:child_process';
import { appendFileSync, cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createTree, FROM_SOURCE, writeTree } from '#testing';
import { review } from './review.ts';

function copyOfProject() {
  const workspace = createTree();
  cpSync(join(import.meta.dirname, '../project'), workspace, { recursive: true });
  return workspace;
}

test('the demo says first that its model is scripted, then activates the skill, runs its script and answers', () => {
  const output = execFileSync(process.execPath, [...FROM_SOURCE, join(import.meta.dirname, 'main.ts')], {
    encoding: 'utf8',
  });
  expect(output.split('\n')[0]).toMatch(/scripted model.*--model/);
  expect(output).toContain('→ Skill code-review');
  expect(output).toContain('orders.py: 19 lines, 2 functions, 5 finding(s)');
  expect(output).toContain('orders.py:7  SQL is built from a string.');
});

test('editing the sample changes the answer', async () => {
  const workspace = copyOfProject();
  writeTree(workspace, { 'orders.py': 'def paid(order):\n    return order.paid_at != None\n' });
  expect(await review(workspace, String)).toMatch(
    /^orders.py: 2 lines, 1 functions, 1 finding\(s\)\n\norders.py:2 {2}Compare to None/,
  );
});

test('editing the skill changes the answer', async () => {
  const workspace = copyOfProject();
  appendFileSync(
    join(workspace, '.agents/skills/code-review/references/checklist.md'),
    '- `fetchall` Page the rows.\n',
  );
  expect(await review(workspace, String)).toContain('orders.py:8  Page the rows.');
});
