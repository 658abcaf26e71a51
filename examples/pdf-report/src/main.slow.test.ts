import { execFile } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { createSandboxTools } from '@skillbelt/agent';
import { expect, test } from 'vitest';
import { createTree, FROM_SOURCE } from '#testing';

const run = promisify(execFile);
const LONG = { timeout: 180_000 };

test('the skill makes a PDF with LibreOffice, and the model is shown the page that poppler renders', LONG, async () => {
  const workspace = createTree();
  const { stdout } = await run(process.execPath, [...FROM_SOURCE, join(import.meta.dirname, 'main.ts'), workspace]);
  expect(stdout).toContain('I was shown its first page as image/png.');
  expect(readdirSync(workspace)).toEqual(['report.pdf']);
  expect((await run('pdftotext', [join(workspace, 'report.pdf'), '-'])).stdout).toMatch(/Sales by quarter.*185/s);
});

test('Chromium starts in the same sandbox, with no flag for its own', LONG, async () => {
  await using tools = createSandboxTools({
    workspace: createTree({ 'a.html': '<script>document.write(6 * 7)</script>' }),
    shell: true,
  });
  const bash = tools.find(({ name }) => name === 'Bash');
  expect((await bash.execute({ command: 'chromium --headless --dump-dom a.html 2>/dev/null' })).content).toContain(
    '>42',
  );
});
