import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { review, TASK } from './review.ts';

const workspace = join(import.meta.dirname, '../project');
const flags = process.argv.slice(2);

if (flags.length > 0) {
  const skillbelt = fileURLToPath(import.meta.resolve('@skillbelt/agent/cli'));
  const run = [skillbelt, 'run', TASK, '--workspace', workspace, '--shell', ...flags];
  process.exitCode = spawnSync(process.execPath, run, { stdio: 'inherit' }).status ?? 1;
} else {
  console.log('A scripted model chooses the calls. For a live one, add --model provider/id or --base-url URL.\n');
  console.log(`> ${TASK}`);
  console.log(`\n${await review(workspace, console.log)}`);
}
