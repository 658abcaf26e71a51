import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, test, vi } from 'vitest';
import { createTree } from '#testing';
import { createSandboxTools } from '../create-sandbox-tools.ts';
import { isRunning, shellIn, startHost } from './shell.fixture.ts';

describe.each([
  ['confined', {}],
  ['unconfined', { sandbox: 'none' }],
])('%s', (_name, options) => {
  const shell = (more) => shellIn({}, { write: true, ...options, ...more });
  /** A sleep that no other process on the machine shares. */
  let count = 0;
  const uniqueSleep = () => `sleep 600.${process.pid}0${count++}`;

  test('it is bash, in the workspace', async () => {
    const { run, workspace } = shell();
    expect(await run('[[ a == a ]] && pwd')).toMatchObject({ content: workspace, isError: false });
  });

  test('both streams come in the order of writing, with the exit code', async () => {
    expect(await shell().run('echo 1; echo 2 > /dev/stderr; printf "\\e[1m3\\e[0m"; exit 7')).toMatchObject({
      content: '1\n2\n3\n\n[Exit code 7]',
      isError: true,
      details: { exitCode: 7 },
    });
  });

  test('of a progress bar only the last frame is kept', async () => {
    const frames = 'for i in {1..3000}; do printf "\\rDownloading %d of 3000" $i; done';
    expect((await shell().run(`printf 'a\\r\\n'; ${frames}; printf '\\r\\ndone'`)).content).toBe(
      'a\r\nDownloading 3000 of 3000\r\ndone',
    );
  });

  test('an input that Bash does not know is refused by name, and nothing runs', async () => {
    const { run, list } = shellIn({ x: '', 'sub/x': '' }, { write: true, ...options });
    expect(await run('rm x', { cwd: 'sub' })).toMatchObject({ isError: true, content: expect.stringContaining('cwd') });
    expect(list()).toContain('x');
  });

  test("the host's values for TMPDIR and XDG_CONFIG_HOME stand, and none is set unasked", async () => {
    const command = 'echo "$TMPDIR $XDG_CONFIG_HOME"';
    expect((await shell({ env: { TMPDIR: '/a', XDG_CONFIG_HOME: '/b' } }).run(command)).content).toBe('/a /b');
    expect((await shell().run('compgen -e')).content).not.toMatch(/XDG_|GIT_CONFIG|npm_config_cache|SKILLBELT/);
  });

  test("the host's API key is not visible, unless the host passes it on", async () => {
    vi.stubEnv('SOME_API_KEY', 'hunter2');
    expect((await shell().run('env')).content).not.toContain('hunter2');
    expect((await shell({ passEnv: ['SOME_*'], env: { A: 'b c' } }).run('echo "$SOME_API_KEY $A"')).content).toBe(
      'hunter2 b c',
    );
  });

  test('a background process and a read of the input do not hold up the result', async () => {
    const sleep = uniqueSleep();
    expect((await shell().run(`${sleep} & cat; echo done`)).content).toBe('done');
    await expect.poll(() => isRunning(sleep)).toBe(false);
  });

  test('a timeout kills all children, and keeps the output so far', async () => {
    const sleep = uniqueSleep();
    const result = await shell().run(`trap '' TERM; echo so far; ${sleep} & ${sleep}`, { timeout: 1500 });
    expect(result).toMatchObject({
      isError: true,
      content: expect.stringMatching(/^so far.*timed out after 1500 ms/s),
    });
    await expect.poll(() => isRunning(sleep)).toBe(false);
  });

  test('an abort kills all children, and keeps the output so far', async () => {
    const sleep = uniqueSleep();
    const { run, workspace } = shell();
    const controller = new AbortController();
    const result = run(`echo so far; ${sleep} & touch started; ${sleep}`, { signal: controller.signal });
    await vi.waitUntil(() => existsSync(join(workspace, 'started')), 30_000);
    controller.abort();
    expect(await result).toMatchObject({ isError: true, content: expect.stringMatching(/^so far.*aborted/s) });
    await expect.poll(() => isRunning(sleep)).toBe(false);
  });
});

test('600 MB of output gives its head and tail, in bounded memory', async () => {
  const before = process.resourceUsage().maxRSS;
  const { content } = await shellIn().run('echo first; yes | head -c 600000000; echo last');
  expect(content).toMatch(/^first\n.*600\.0 MB left out.*\nlast\n/s);
  expect(content.length).toBeLessThan(31_000);
  expect(process.resourceUsage().maxRSS - before).toBeLessThan(200_000);
});

test('200 calls at once all give their output, with few descriptors', async () => {
  const script = `const results = await Promise.all(Array.from({ length: 200 }, (_, index) => bash('echo ' + index)));
    console.log(results.map(({ content }) => content).join());`;
  const host = startHost(createTree(), script, { launcher: ['bash', '-c', 'ulimit -n 1024; exec "$@"', '-'] });
  expect(await text(host.stdout)).toBe(`${[...Array(200).keys()]}\n`);
});

test('a command runs up to 128 KiB', async () => {
  const { run } = shellIn();
  expect((await run('echo ok #'.padEnd(128 * 1024 - 1))).content).toBe('ok');
  expect((await run('echo ok #'.padEnd(128 * 1024))).content).toContain('under 128 KiB');
});

test('confirmShell sees each command first, and only true lets it run', async () => {
  const workspace = createTree();
  const confirmShell = vi.fn().mockResolvedValueOnce(false).mockReturnValueOnce('no').mockResolvedValue(true);
  const bash = createSandboxTools({ workspace, write: true, shell: true, confirmShell }).find(
    ({ name }) => name === 'Bash',
  );
  for (const name of ['a', 'b', 'c']) await bash.execute({ command: `touch ${name}` });
  expect(confirmShell.mock.calls.map(([command]) => command)).toEqual(['touch a', 'touch b', 'touch c']);
  expect(shellIn({}, { workspace }).list()).toEqual(['c']);
});

test('an abort does not wait for confirmShell', async () => {
  const controller = new AbortController();
  const { run } = shellIn({}, { confirmShell: () => new Promise(() => controller.abort()) });
  expect((await run('true', { signal: controller.signal })).content).toBe('Bash was aborted.');
});

test.each([
  ['bin', /bin\/bwrap lies in the workspace.*Install bubblewrap.*sandbox: 'none'/],
  ['empty', /bwrap is not on PATH.*Install bubblewrap.*sandbox: 'none'/],
])('without a sandbox the command is refused, with the cause and the way to get one (%s)', async (folder, message) => {
  const { run, workspace, list } = shellIn({ 'bin/bwrap': '' }, { write: true });
  vi.stubEnv('PATH', join(workspace, folder));
  expect(await run('echo > x')).toMatchObject({ isError: true, content: expect.stringMatching(message) });
  expect(list()).not.toContain('x');
});

test("a host's own sandbox is told all that the command may reach", async () => {
  const cleanUp = vi.fn();
  const wrap = vi.fn(({ command }) => ({ command: ['env', 'WRAPPED=yes', ...command], cleanUp }));
  const { run, workspace } = shellIn({ '.aiignore': '.env', '.env': '' }, { write: true, sandbox: { wrap } });
  expect((await run('echo $WRAPPED')).content).toBe('yes');
  expect(wrap.mock.lastCall[0]).toMatchObject({
    readable: [workspace],
    writable: [workspace],
    readOnly: expect.arrayContaining([join(workspace, '.agents')]),
    hidden: [{ path: join(workspace, '.env'), isDirectory: false }],
    network: false,
  });
  expect(cleanUp).toHaveBeenCalledOnce();
});

test.each([{ sandbox: 'off' }, { sandbox: false }, { network: 'example.com' }])('%j is refused', (options) => {
  expect(() => shellIn({}, options)).toThrow(expect.objectContaining({ code: 'invalid-option' }));
});
