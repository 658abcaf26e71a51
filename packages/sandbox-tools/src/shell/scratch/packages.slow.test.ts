// Real package managers, against a registry on loopback. It speaks TLS with a certificate of its own, behind a proxy.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer as createProxy } from 'node:http';
import { createServer } from 'node:https';
import { connect } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createTree } from '#testing';
import { conversationIn } from '../shell.fixture.ts';

const WHEEL = 'greeting-1.0-py3-none-any.whl';

async function listen(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return server.address().port;
}

/** Starts the registry, and has the host trust it and use it as a company's mirror would be. */
async function registry(host) {
  const folder = createTree({
    'package/package.json': '{"name":"greeting","version":"1.0.0"}',
    'package/index.js': 'module.exports = "hello from npm"',
    'greeting.py': 'print("hello from pip")',
    'greeting-1.0.dist-info/METADATA': 'Metadata-Version: 2.1\nName: greeting\nVersion: 1.0\n',
    'greeting-1.0.dist-info/WHEEL': 'Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n',
    'greeting-1.0.dist-info/RECORD': '',
  });
  const make = `tar czf greeting.tgz package; python3 -m zipfile -c ${WHEEL} greeting.py greeting-1.0.dist-info
    openssl req -x509 -newkey rsa:2048 -nodes -keyout key -out cert -subj /CN=registry -addext subjectAltName=DNS:registry.test,IP:127.0.0.1`;
  execFileSync('bash', ['-ec', make], { cwd: folder, stdio: 'pipe' });
  const file = (name) => readFileSync(join(folder, name));
  const port = await listen(
    createServer({ key: file('key'), cert: file('cert') }, ({ url }, response) => {
      const version = { name: 'greeting', version: '1.0.0', dist: { tarball: `${origin}/greeting.tgz` } };
      if (url === '/greeting')
        response.end(
          JSON.stringify({ name: 'greeting', 'dist-tags': { latest: '1.0.0' }, versions: { '1.0.0': version } }),
        );
      else if (url === '/simple/greeting/')
        response.setHeader('content-type', 'text/html').end(`<a href="/${WHEEL}">${WHEEL}</a>`);
      else if ([`/${WHEEL}`, '/greeting.tgz'].includes(url)) response.end(file(url));
      else response.writeHead(404).end();
    }),
  );
  const origin = `https://${host}:${port}`;
  for (const name of ['NODE_EXTRA_CA_CERTS', 'PIP_CERT', 'REQUESTS_CA_BUNDLE']) vi.stubEnv(name, join(folder, 'cert'));
  vi.stubEnv('npm_config_registry', origin);
  vi.stubEnv('PIP_INDEX_URL', `${origin}/simple`);
  return port;
}

/** The only way to `registry.test`. It leads nowhere else. */
async function proxyTo(port) {
  const proxy = createProxy().on('connect', ({ url }, client) => {
    if (url !== `registry.test:${port}`) return client.destroy();
    const server = connect(port, '127.0.0.1', () => client.write('HTTP/1.1 200 OK\r\n\r\n'));
    for (const socket of [client, server]) socket.on('error', () => socket.destroy());
    client.pipe(server).pipe(client);
  });
  vi.stubEnv('HTTPS_PROXY', `http://127.0.0.1:${await listen(proxy)}`);
}

const NPM = 'npm install --no-audit --no-fund --silent';
const LONG = { timeout: 180_000 };

test.for([
  ['the open network and a proxy', 'registry.test', () => true],
  ['a list of domains', '127.0.0.1', (port) => [`127.0.0.1:${port}`]],
  ['a list of domains and a proxy', 'registry.test', () => ['registry.test']],
])('pip and npm install with %s', LONG, async ([, host, network]) => {
  const port = await registry(host);
  if (host === 'registry.test') await proxyTo(port);
  const { run } = conversationIn(
    { 'package.json': '{}' },
    { userDirectory: undefined, shell: { network: network(port) } },
  );
  expect((await run(`${NPM} greeting && node -p 'require("greeting")'`)).content).toBe('hello from npm');
  expect(await run('python3 -m venv ~/venv && ~/venv/bin/pip install greeting')).toMatchObject({ isError: false });
  expect((await run('~/venv/bin/python -m greeting')).content).toBe('hello from pip');
});

test('a package directory keeps what is installed for a later conversation, which needs no network', LONG, async () => {
  await registry('127.0.0.1');
  const packageDirectory = join(createTree(), 'packages');
  const open = (shell) => conversationIn({}, { userDirectory: undefined, write: false, shell });
  const install = `${NPM} -g greeting && python3 -m venv ~/.local/venv && ~/.local/venv/bin/pip install greeting`;
  expect(await open({ network: true, packageDirectory }).run(install)).toMatchObject({ isError: false });
  const use = `node -p 'require("greeting")' && ~/.local/venv/bin/python -m greeting`;
  expect((await open({ packageDirectory }).run(use)).content).toBe('hello from npm\nhello from pip');
  expect((await open(true).run(use)).isError).toBe(true);
});
