import { execFileSync, spawn } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { createTree, FROM_SOURCE } from '#testing';
import { bashTool, createSandboxTools } from '../index.ts';

/** A command that waits until the test has made a file. */
export const untilFile = (name) => `until [ -e ${name} ]; do sleep 0.01; done`;

/** A user's folder with a name to commit under. */
export const userFolder = () => createTree({ '.gitconfig': '[user]\nname = Test\nemail = test@example.com\n' });

/** A workspace that holds `tree`, and `Bash` in it. */
export function shellIn(tree = {}, options = {}) {
  const workspace = options.workspace ?? createTree(tree);
  const tool = bashTool({ workspace, ...options });
  onTestFinished(() => tool[Symbol.asyncDispose]());
  return {
    ...lookInto(workspace),
    run: (command, { signal, ...input } = {}) => tool.execute({ command, ...input }, { signal }),
  };
}

/** A workspace that holds `tree`, and a conversation that can write there, with all its tools. */
export function conversationIn(tree = {}, options = {}) {
  const workspace = options.workspace ?? createTree(tree);
  const tools = createSandboxTools({ workspace, userDirectory: userFolder(), write: true, shell: true, ...options });
  onTestFinished(() => tools[Symbol.asyncDispose]());
  const call = (name, input, signal) => tools.find((tool) => tool.name === name).execute(input, { signal });
  return {
    ...lookInto(workspace),
    tools,
    call,
    run: (command, { signal, ...input } = {}) => call('Bash', { command, ...input }, signal),
  };
}

function lookInto(workspace) {
  return {
    workspace,
    read: (name) => readFileSync(join(workspace, name), 'utf8'),
    list: () => readdirSync(workspace, { recursive: true }).sort(),
  };
}

/** Another process, which runs `script` with `bash`, the tool of a conversation that can write in `workspace`. */
export function startHost(workspace, script, { shell = true, launcher = [], ...options } = {}) {
  const program = `import { createSandboxTools } from '${new URL('../index.ts', import.meta.url)}';
    const tools = createSandboxTools(${JSON.stringify({ workspace, userDirectory: userFolder(), write: true, shell })});
    const bash = (command, input) => tools.find(({ name }) => name === 'Bash').execute({ command, ...input });
    ${script}`;
  const [command, ...args] = [...launcher, process.execPath, ...FROM_SOURCE, '--input-type=module'];
  const host = spawn(command, args, { stdio: ['pipe', 'pipe', 'inherit'], ...options });
  host.stdin.end(program);
  onTestFinished(() => host.kill('SIGKILL'));
  return host;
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
