import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { createTree } from '#testing';
import { executeScript } from './execute-script.ts';

const SCRIPTS = {
  'echo.js': 'console.log(process.argv.slice(2).join("|"))',
  'echo.py': 'import sys; print("|".join(sys.argv[1:]))',
  'echo.sh': 'IFS="|"; echo "$*"',
};

test.each(Object.keys(SCRIPTS))('%s gets its arguments as they are', async (script) => {
  const args = ['a b', '$(touch x)', "'; exit 1", '*', '', '--help'];
  const result = await executeScript(createTree(SCRIPTS), script, { args });
  expect(result).toMatchObject({ stdout: `${args.join('|')}\n`, stderr: '', exitCode: 0 });
});

test('a failure carries the exit code and both streams, and is logged', async () => {
  const logger = { info: vi.fn(), error: vi.fn() };
  const run = executeScript(createTree({ 'a.sh': 'echo out; echo err > /dev/stderr; exit 3' }), 'a.sh', { logger });
  await expect(run).rejects.toMatchObject({
    name: 'ExecutionError',
    code: 3,
    exitCode: 3,
    stdout: 'out\n',
    stderr: 'err\n',
  });
  expect(logger.info).toHaveBeenCalledWith(expect.stringContaining('a.sh'));
  expect(logger.error).toHaveBeenCalledWith('a.sh ended with exit code 3.');
});

test('a timeout is a failure', async () => {
  await expect(executeScript(createTree({ 'a.sh': 'sleep 600' }), 'a.sh', { timeout: 100 })).rejects.toMatchObject({
    killedBy: 'timeout',
  });
});

test.each([
  ['../outside.sh', 'script-outside-directory'],
  ['link.sh', 'script-outside-directory'],
  ['missing.sh', 'script-not-found'],
  ['notes.txt', 'script-unsupported'],
])('%s is refused', async (script, code) => {
  const base = createTree({ 'outside.sh': '', 'skill/link.sh': { link: '../outside.sh' }, 'skill/notes.txt': '' });
  await expect(executeScript(join(base, 'skill'), script)).rejects.toMatchObject({ code });
});

test('onConfirm sees the command first, and can stop it', async () => {
  const [skill, cwd] = [createTree({ 'a.sh': 'touch ran' }), createTree()];
  const onConfirm = vi.fn(async () => false);
  await expect(executeScript(skill, 'a.sh', { args: ['x'], cwd, write: true, onConfirm })).rejects.toMatchObject({
    code: 'script-declined',
  });
  expect(onConfirm).toHaveBeenCalledWith('bash', [join(skill, 'a.sh'), 'x']);
  expect(readdirSync(cwd)).toEqual([]);
});

test('a script is confined as Bash is', async () => {
  vi.stubEnv('SOME_API_KEY', 'hunter2');
  const outside = createTree({ key: 'hunter2' });
  const cwd = createTree({ '.aiignore': '.env', '.env': 'hunter2' });
  const skill = createTree({
    'a.sh': `cat .env ${outside}/key; echo "$SOME_API_KEY$GIVEN"; touch out "$(dirname "$0")/out"; true`,
  });
  expect((await executeScript(skill, 'a.sh', { cwd, env: { GIVEN: 'given' } })).stdout).toBe('given\n');
  expect(readdirSync(cwd)).not.toContain('out');
  await executeScript(skill, 'a.sh', { cwd, write: true });
  expect(readdirSync(cwd).sort()).toEqual(['.aiignore', '.env', 'out']);
  expect(readdirSync(skill)).toEqual(['a.sh']);
  expect((await executeScript(skill, 'a.sh', { cwd, sandbox: 'none' })).stdout).toBe('hunter2hunter2\n');
});

test('with a workspace, cwd must lie inside it', async () => {
  const [skill, workspace] = [createTree({ 'a.sh': 'pwd' }), createTree({ 'sub/': '' })];
  expect((await executeScript(skill, 'a.sh', { workspace, cwd: 'sub' })).stdout).toBe(`${workspace}/sub\n`);
  await expect(executeScript(skill, 'a.sh', { workspace, cwd: createTree() })).rejects.toMatchObject({
    code: 'path-outside-roots',
  });
});

test('an unknown option is refused, with the nearest right one', async () => {
  await expect(executeScript(createTree(SCRIPTS), 'echo.sh', { onconfirm: () => false })).rejects.toMatchObject({
    code: 'invalid-option',
    message: expect.stringContaining('onConfirm'),
  });
});
