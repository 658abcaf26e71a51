import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test, vi } from 'vitest';
import { createTree, FROM_SOURCE, serve } from '#testing';
import { shellIn } from '../shell.fixture.ts';

const get = (url) => `python3 -c "import urllib.request as r; print(r.urlopen('${url}').read().decode())"`;
const connect = (url) => `: > /dev/tcp/127.0.0.1/${new URL(url).port}`;

async function server() {
  const listener = vi.fn((_request, response) => response.end('reached'));
  const url = await serve(listener);
  return { listener, url, host: new URL(url).host };
}

test('there is no network, unless the host opens it', async () => {
  const { url, listener } = await server();
  expect((await shellIn().run(get(url))).isError).toBe(true);
  expect((await shellIn({}, { network: [] }).run(get(url))).isError).toBe(true);
  expect(listener).not.toHaveBeenCalled();
  expect((await shellIn({}, { network: true }).run(get(url))).content).toBe('reached');
});

test('a list opens its own hosts and no others, also beside a command with another list', async () => {
  const [a, b] = [await server(), await server()];
  const [onlyA, onlyB] = [shellIn({}, { network: [a.host] }), shellIn({}, { network: [b.host] })];
  const results = await Promise.all([
    onlyA.run(get(a.url)),
    onlyA.run(get(b.url)),
    onlyB.run(get(b.url)),
    onlyA.run(connect(a.url)),
  ]);
  expect(results.map(({ content }) => content)).toEqual([
    'reached',
    expect.stringContaining('403'),
    'reached',
    expect.stringContaining('refused'),
  ]);
  expect(b.listener).toHaveBeenCalledOnce();
  expect((await onlyA.run(get(a.url))).content).toBe('reached');
});

test('the proxy neither keeps the host alive nor takes its Ctrl-C', async () => {
  const program = `import { bashTool } from '${new URL('../bash-tool.ts', import.meta.url)}';
    const { content } = await bashTool({ workspace: process.argv[1], network: ['localhost'] }).execute({ command: 'echo ran' });
    console.log(content, String(process.listenerCount('SIGINT')));`;
  const { stdout } = await promisify(execFile)(process.execPath, [
    ...FROM_SOURCE,
    '--input-type=module',
    '-e',
    program,
    createTree(),
  ]);
  expect(stdout).toBe('ran 0\n');
});

test('a failed name lookup says that the network is off, and who can open it', async () => {
  expect((await shellIn().run(get('http://registry.test'))).content).toMatch(
    /network is off.*user can open it.*--network/,
  );
});
