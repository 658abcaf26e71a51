import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { createTree } from '#testing';
import { usersEnvironment } from './users-environment.ts';

const root = join(import.meta.dirname, '../..');

/** Each code block of the page, with the path that the sentence before it says to put it in. */
function blocksOf(page) {
  const blocks = page.matchAll(/(?:Put this in\s`(?<file>[^`]+)`:\n\n)?^```(?<language>\w+)\n(?<code>.*?)^```/gms);
  return [...blocks].map(({ groups }) => groups);
}

test('the tutorial works from an empty folder, and prints what it says', async () => {
  const blocks = blocksOf(readFileSync(join(root, 'docs/tutorial.md'), 'utf8'));
  const steps = blocks.map(({ file, language, code }) => {
    if (file) return `cat > ${file} <<'END_OF_FILE'\n${code}END_OF_FILE\n`;
    return language === 'sh' ? code.replace('~/skillbelt', () => `'${root}'`) : '';
  });
  const folder = createTree();
  const { stdout } = await promisify(execFile)('bash', ['-euo', 'pipefail', '-c', steps.join('')], {
    cwd: folder,
    env: { ...usersEnvironment(), XDG_CACHE_HOME: createTree() },
  });

  const outputs = blocks.filter(({ language }) => language === 'text');
  expect(outputs.length).toBeGreaterThan(0);
  for (const { code } of outputs) expect(stdout).toContain(code);
  expect(stdout).toMatch(/^meeting-notes .*\npdf-report /m);
  const lock = JSON.parse(readFileSync(join(folder, 'notes-agent/skills-lock.json'), 'utf8'));
  expect(lock.skills['pdf-report'].commit).toMatch(/^[\da-f]{40}$/);
});
