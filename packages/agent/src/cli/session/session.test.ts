import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, statSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { activate, project, read } from '../../project.fixture.ts';
import { cleanEnvironment, SKILLBELT, skillbelt } from '../skillbelt.fixture.ts';
import { modelServer } from './model-server.fixture.ts';

test.each([
  ['/v1/responses', (url) => [['--model', 'openai/gpt-5'], { OPENAI_BASE_URL: url, OPENAI_API_KEY: 'k' }]],
  [
    '/v1/messages',
    (url) => [['--model', 'anthropic/claude-sonnet-4-5'], { ANTHROPIC_BASE_URL: url, ANTHROPIC_API_KEY: 'k' }],
  ],
  ['/v1/chat/completions', (url) => [['--base-url', url], {}]],
])('run streams a skill, a file and the answer through %s', async (path, connect) => {
  const { url, requests } = await modelServer([activate('notes'), read('a.txt'), 'It says alpha.']);
  const [flags, env] = connect(url);
  const result = await skillbelt(project({ notes: '' }).workspace, ['run', 'Go.', ...flags], { env });

  expect(result).toEqual({ code: 0, stdout: 'It says alpha.\n', stderr: '→ Skill notes\n→ Read a.txt\n' });
  expect(requests.map((request) => [request.path, request.body.stream])).toEqual(Array(3).fill([path, true]));
  expect(JSON.stringify(requests[2].body)).toMatch(/Steps of notes.*alpha/);
});

test('run takes its server, its prompt and its tools from a configuration file', async () => {
  const { url, requests } = await modelServer([
    { tool: 'Write', input: { file_path: 'b.txt', content: 'b' } },
    'Done.',
  ]);
  const { workspace } = project({}, { 'team.yaml': `baseUrl: ${url}\nmodel: small\nsystem: Be brief.\nwrite: true` });
  await skillbelt(workspace, ['run', 'Go.', '--config', 'team.yaml', '--model', 'large']);
  expect(requests[0].body.model).toBe('large');
  expect(JSON.stringify(requests[0].body.messages)).toContain('Be brief.');
  expect(existsSync(join(workspace, 'b.txt'))).toBe(true);
});

test('run --json gives the result with its token usage', async () => {
  const { url } = await modelServer([activate('notes'), 'Done.']);
  const { stdout } = await skillbelt(project({ notes: '' }).workspace, ['run', 'Go.', '--base-url', url, '--json']);
  expect(JSON.parse(stdout)).toMatchObject({
    text: 'Done.',
    skills: ['notes'],
    usage: { inputTokens: 20, outputTokens: 10, totalTokens: 30 },
  });
});

test("a compatible server gets its own key and its only model, never a provider's key", async () => {
  const { url, requests } = await modelServer(['Done.']);
  const run = (env) => skillbelt(project().workspace, ['run', 'Go.', '--base-url', url], { env });
  await run({ OPENAI_API_KEY: 'private' });
  await run({ SKILLBELT_API_KEY: 'own' });
  expect(requests.map(({ headers, body }) => [headers.authorization, body.model])).toEqual([
    [undefined, 'only'],
    ['Bearer own', 'only'],
  ]);
});

async function closedPort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return `http://127.0.0.1:${port}/v1`;
}

test.each([
  ['no model', async () => [], /--model openai\/ID.*--base-url/],
  [
    'a mistyped folder',
    async () => ['--base-url', (await modelServer([])).url, '--skills-dir', 'typo'],
    /Cannot find .*typo/,
  ],
  ['an unknown provider', async () => ['--model', 'gpt-5'], /no known provider/],
  ['a missing key', async () => ['--model', 'anthropic/claude'], /Set ANTHROPIC_API_KEY/],
  ['several models', async () => ['--base-url', (await modelServer([], ['a', 'b'])).url], /--model: a, b/],
  ['a refused key', async () => ['--base-url', (await modelServer([{ status: 401 }])).url], /refused the key/],
  ['a rate limit', async () => ['--base-url', (await modelServer([{ status: 429 }])).url], /rate limit/],
  ['an unreachable server', async () => ['--base-url', await closedPort()], /Cannot reach http:\/\/127\.0\.0\.1/],
])('%s is one clear line', async (_, flags, cause) => {
  const { code, stdout, stderr } = await skillbelt(project().workspace, ['run', 'Go.', ...(await flags())]);
  expect([code, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(/^skillbelt: .*\n$/);
  expect(stderr).toMatch(cause);
});

test('escape sequences from the model and from tools are spelled out', async () => {
  const { url } = await modelServer([read('\u001b]0;title\u0007'), 'ab\u001b[2J\u009bc']);
  const { stdout, stderr } = await skillbelt(project().workspace, ['run', 'Go.', '--base-url', url]);
  expect(stdout).toBe('ab\\u001b[2J\\u009bc\n');
  expect(stderr).toContain('Read \\u001b]0;title\\u0007');
  expect(stderr.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
});

test('the step limit is a failure that names its flag', async () => {
  const { url } = await modelServer([read('a.txt')]);
  const { code, stderr } = await skillbelt(project().workspace, ['run', 'Go.', '--base-url', url, '--max-steps', '2']);
  expect([code, stderr]).toEqual([1, expect.stringContaining('--max-steps')]);
});

test('chat keeps the conversation, runs /skill-name and starts again on /clear', async () => {
  const { url, requests } = await modelServer(['One.', 'Two.', 'Three.']);
  const input = 'Hello\n/notes today\n/nope\n/notse today\n/clear\nFresh\n/exit\nUnsent\n';
  const { stdout, stderr } = await skillbelt(project({ notes: '' }).workspace, ['chat', '--base-url', url], { input });
  expect(stdout).toBe('One.\nTwo.\nThree.\n');
  expect(stderr).toMatch(/There is no \/nope.*Did you mean \/notes/s);
  expect(JSON.stringify(requests[1].body.messages)).toMatch(/Hello.*One\..*Steps of notes/);
  expect(JSON.stringify(requests[2].body.messages)).not.toContain('Hello');
});

test('Ctrl-C stops the turn and its processes, and the chat goes on', async () => {
  const { workspace } = project();
  const beat = join(workspace, 'beat');
  const command = '(while true; do echo >> beat; sleep 0.02; done) & wait';
  const { url } = await modelServer([{ tool: 'Bash', input: { command } }, 'Still here.']);
  const child = spawn(process.execPath, [...SKILLBELT, 'chat', '--base-url', url, '--shell', '--write'], {
    cwd: workspace,
    env: cleanEnvironment(),
  });
  const output = child.stdout.toArray();

  child.stdin.write('Loop.\n');
  await vi.waitUntil(() => existsSync(beat), { timeout: 50_000 });
  child.kill('SIGINT');
  child.stdin.write('Are you there?\n');
  await vi.waitUntil(() => child.stdout.bytesRead > 0, { timeout: 50_000 });
  const { size } = statSync(beat);
  await setTimeout(200);
  expect(statSync(beat).size).toBe(size);
  child.stdin.end();
  expect((await output).join('')).toBe('Still here.\n');
});

test("chat --resume goes on with the workspace's last chat", async () => {
  const { url, requests } = await modelServer(['Noted.']);
  const { workspace, userDirectory: home } = project();
  const chat = (input, ...flags) => skillbelt(workspace, ['chat', '--base-url', url, ...flags], { home, input });
  expect((await chat('Hi.', '--resume')).stderr).toContain('no saved chat');
  await chat('My name is Ann.');
  await chat('Who am I?', '--resume');
  expect(JSON.stringify(requests[1].body.messages)).toMatch(/My name is Ann.*Noted.*Who am I/);
});
