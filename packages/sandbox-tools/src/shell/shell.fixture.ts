import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createTree } from '#testing';
import { bashTool } from './bash-tool.ts';

/** A workspace that holds `tree`, and `Bash` in it. */
export function shellIn(tree = {}, options = {}) {
  const workspace = options.workspace ?? createTree(tree);
  const tool = bashTool({ workspace, ...options });
  return {
    workspace,
    run: (command, { signal, ...input } = {}) => tool.execute({ command, ...input }, { signal }),
    read: (name) => readFileSync(join(workspace, name), 'utf8'),
    list: () => readdirSync(workspace, { recursive: true }).sort(),
  };
}

/** Runs git outside the sandbox, as the user. */
export function git(cwd, ...args) {
  const settings = [
    'user.name=Test',
    'user.email=test@example.com',
    'protocol.file.allow=always',
    'commit.gpgsign=false',
  ];
  return execFileSync('git', [...settings.flatMap((setting) => ['-c', setting]), ...args], {
    cwd,
    encoding: 'utf8',
    stdio: 'pipe',
  });
}

/** Makes `cwd` a repository in which `paths` are committed. */
export function commit(cwd, ...paths) {
  git(cwd, 'init');
  git(cwd, 'add', ...paths);
  git(cwd, 'commit', '-m', 'First');
}

/** Whether any process has `text` in its command line. */
export function isRunning(text) {
  return execFileSync('ps', ['-A', '-o', 'args'], { encoding: 'utf8' }).includes(text);
}
