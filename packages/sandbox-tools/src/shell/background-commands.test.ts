import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { createTree } from '#testing';
import { conversationIn, isRunning, startHost, untilFile } from './shell.fixture.ts';

const SERVER = `node -e "http.createServer((_, answer) => answer.end('hello')).listen(8123, '127.0.0.1', () => console.log('up'))"`;
const GET = `node -e "fetch('http://127.0.0.1:8123').then((answer) => answer.text()).then(console.log)"`;
const BACKGROUND = { run_in_background: true };
const PATIENTLY = { timeout: 30_000 };

test('a server that one call starts answers the next call, and no other conversation', async () => {
  const { run, call } = conversationIn();
  const { content, details } = await run(SERVER, BACKGROUND);
  expect(content).toContain(details.id);
  await expect
    .poll(async () => (await call('BashOutput', { bash_id: details.id })).content, PATIENTLY)
    .toMatch(/^up.*still running/s);
  expect((await run(GET)).content).toBe('hello');
  expect((await conversationIn().run(GET)).content).toContain('ECONNREFUSED');
  expect(await call('KillShell', { shell_id: details.id })).toMatchObject({
    isError: false,
    details: { status: 'killed' },
  });
  expect((await run(GET)).content).toContain('ECONNREFUSED');
});

test('each look gives only what is new, and at last the exit code', async () => {
  const { run, call } = conversationIn();
  const { id } = (await run(`echo one; ${untilFile('/tmp/go')}; echo two; exit 3`, BACKGROUND)).details;
  let seen = '';
  const look = async () => (seen += (await call('BashOutput', { bash_id: id })).content);
  await expect.poll(look, PATIENTLY).toContain('one');
  await run('touch /tmp/go');
  await expect.poll(look, PATIENTLY).toMatch(/Exit code 3.*has ended/s);
  expect(seen.match(/one|two/g)).toEqual(['one', 'two']);
  expect((await call('BashOutput', { bash_id: 'other' })).content).toContain(`Use one of: ${id}`);
});

test('the seventeenth is refused, and none outlives the conversation', async () => {
  const sleep = `sleep 800.${process.pid}`;
  const { run, tools } = conversationIn({}, { shell: { sandbox: 'none' } });
  const results = await Promise.all(Array.from({ length: 17 }, () => run(sleep, BACKGROUND)));
  expect(results.flatMap(({ details }) => details.code ?? [])).toEqual(['too-many-background-commands']);
  await tools[Symbol.asyncDispose]();
  expect(isRunning(sleep)).toBe(false);
});

test.for([true, { sandbox: 'none' }, { network: ['example.com'] }])(
  'one neither keeps the host alive nor outlives it (%j)',
  async (shell) => {
    const [sleep, TMPDIR] = [`sleep 900.${process.pid}`, createTree()];
    const script = `console.log((await bash('${sleep}', { run_in_background: true })).details.id)`;
    const host = startHost(createTree(), script, { shell, env: { ...process.env, TMPDIR } });
    expect(await Promise.all([text(host.stdout), once(host, 'exit')])).toEqual(['bash_1\n', [0, null]]);
    await expect.poll(() => isRunning(sleep) || isRunning(TMPDIR), PATIENTLY).toBe(false);
  },
);
