import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createTree, serve } from '#testing';
import { modelServer } from './session/model-server.fixture.ts';
import { skillbelt } from './skillbelt.fixture.ts';

test('the flags open the network, further folders and a variable to commands, also just before the task', async () => {
  const [readable, writable] = [createTree({ a: 'read' }), createTree()];
  const { port } = new URL(await serve((_, response) => response.end()));
  const command = `cat ${readable}/a; touch ${writable}/b; echo " $GIVEN$OTHER"; : > /dev/tcp/127.0.0.1/${port} && echo online`;
  const { url, requests } = await modelServer([{ tool: 'Bash', input: { command } }, 'Done.']);
  const flags = ['--shell', '--readable', readable, '--writable', writable, '--pass-env', 'GIV*', '--network'];
  const env = { GIVEN: 'given', OTHER: 'secret' };
  expect(await skillbelt(createTree(), ['run', '--base-url', url, ...flags, 'Do it'], { env })).toMatchObject({
    code: 0,
  });
  expect(requests[1].body.messages.at(-1).content).toBe('read given\nonline');
  expect(readdirSync(writable)).toEqual(['b']);
});

test.each([
  [['--network'], '--network sets up the shell. Add --shell.'],
  [['--shell', '--network', 'pypi.org/simple'], '--network takes a domain'],
])('mcp %j is refused', async (flags, message) => {
  expect(await skillbelt(createTree(), ['mcp', ...flags])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(message),
  });
});
