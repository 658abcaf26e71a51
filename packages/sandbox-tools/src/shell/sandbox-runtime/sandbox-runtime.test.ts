import { expect, test, vi } from 'vitest';
import { createTree, serve } from '#testing';
import { shellIn } from '../shell.fixture.ts';
import { sandboxRuntime } from './sandbox-runtime.ts';

// On Linux the library enforces the rules that macOS is given with bubblewrap, so this shows that they say the right thing.
test('the rules for sandbox-runtime confine a command', async () => {
  const outside = createTree({ key: 'hunter2' });
  const { port } = new URL(await serve(vi.fn()));
  const readable = [new URL('../../../node_modules/@anthropic-ai/sandbox-runtime/vendor', import.meta.url).pathname];
  const tree = { '.aiignore': '*.key', '[id]/a.key': 'hunter2', '.agents/a': '' };
  const { run, read } = shellIn(tree, { sandbox: sandboxRuntime, write: true, readable });
  expect((await run(`echo "it's" > new; echo x > $TMPDIR/a`)).content).toBe('(no output)');
  expect(read('new')).toBe("it's\n");
  for (const command of [
    `cat ${outside}/key`,
    'grep hunter2 */a.key',
    'echo x > .agents/a',
    `: > /dev/tcp/127.0.0.1/${port}`,
  ]) {
    expect((await run(command)).isError, command).toBe(true);
  }
});

test('each command has its own network, whatever an earlier one had', async () => {
  const { port } = new URL(await serve(vi.fn()));
  const readable = [new URL('../../../node_modules/@anthropic-ai/sandbox-runtime/vendor', import.meta.url).pathname];
  const connects = async (network) =>
    !(await shellIn({}, { sandbox: sandboxRuntime, readable, network }).run(`: > /dev/tcp/127.0.0.1/${port}`)).isError;
  expect([await connects(['example.com']), await connects(true), await connects(false)]).toEqual([false, true, false]);
});
