import { Readable } from 'node:stream';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { expect, test, vi } from 'vitest';
import { serve } from '#testing';
import { webFetchTool } from './web-fetch-tool.ts';

const MIB = 1024 * 1024;

async function fetchFrom(listener, { input = {}, signal, ...options } = {}) {
  const url = await serve(listener);
  return webFetchTool({ allowedPrivateHosts: [url], ...options }).execute({ url, ...input }, { signal });
}

const answer =
  (type, body, headers = {}) =>
  (_request, response) =>
    response.writeHead(200, { 'content-type': type, ...headers }).end(body);

test.each(['127.0.0.1', 'localhost', '2130706433', '0x7f.1', '[::ffff:127.0.0.1]'])(
  '%s is refused before any request',
  async (host) => {
    const listener = vi.fn();
    const { port } = new URL(await serve(listener));
    const result = await webFetchTool().execute({ url: `http://${host}:${port}` });
    expect(result).toMatchObject({ isError: true, content: expect.stringMatching(/loopback.*allowedPrivateHosts/) });
    expect(listener).not.toHaveBeenCalled();
  },
);

test('a listed name is fetched at the address that was checked, under its own name', async () => {
  const { port } = new URL(await serve((request, response) => response.end(request.headers.host)));
  const result = await webFetchTool({ allowedPrivateHosts: ['localhost'] }).execute({
    url: `http://localhost:${port}`,
  });
  expect(result.content).toMatch(new RegExp(`\n\nlocalhost:${port}$`));
});

test('a redirect to an address that is not allowed is refused, with the cause', async () => {
  const listener = vi.fn();
  const location = await serve(listener);
  const result = await fetchFrom((_request, response) => response.writeHead(302, { location }).end());
  expect(result).toMatchObject({ isError: true, content: expect.stringMatching(/redirect.*not a public address/) });
  expect(listener).not.toHaveBeenCalled();
});

test('ten redirects are followed, and eleven or a loop are refused', async () => {
  const chain = (length) => (request, response) => {
    const step = Number(request.url.slice(1));
    return step === length ? response.end('arrived') : response.writeHead(301, { location: `/${step + 1}` }).end();
  };
  expect((await fetchFrom(chain(10))).content).toMatch(/\/10\n\narrived$/);
  expect((await fetchFrom(chain(11))).isError).toBe(true);
  expect((await fetchFrom((_request, response) => response.writeHead(302, { location: '/' }).end())).content).toContain(
    'redirect loop',
  );
});

test('only http and https are fetched', async () => {
  expect((await webFetchTool().execute({ url: import.meta.url })).content).toContain('only http and https');
  expect((await webFetchTool().execute({ url: 'page' })).content).toContain('is not a URL');
});

test('HTML becomes Markdown with whole links and without scripts, styles or inline images', async () => {
  const html =
    '<style>p{}</style><h1>Caf&eacute;</h1><script>run("</p>")</script><p>See <a href="/a">this</a>.<img alt="x" src="data:image/png;base64,QUJD">';
  const { content } = await fetchFrom(answer('text/html', html));
  expect(content).toMatch(/\n\n# Café\n\nSee \[this\]\(http:\/\/127.0.0.1:\d+\/a\)\./);
  expect(content).not.toMatch(/run|p\{|QUJD/);
});

test('a long HTML page keeps every word and no script', async () => {
  const html = '<p>caf&eacute; <b>au</b> lait</p><script>hidden()</script>'.repeat(2000);
  const { content } = await fetchFrom(answer('text/html', html));
  expect(content.split('\n\n').slice(1)).toEqual(Array(2000).fill('café **au** lait'));
});

test.each([
  ['text/html; charset=iso-8859-1', '<p>café'],
  ['text/plain; charset="ISO-8859-1"', 'café'],
  ['text/html', '<meta charset="windows-1252"><p>café'],
])('%s gives the right letters', async (type, body) => {
  expect((await fetchFrom(answer(type, Buffer.from(body, 'latin1')))).content).toMatch(/café$/);
});

test.each([
  ['gzip', gzipSync],
  ['br', brotliCompressSync],
])('%s is decompressed', async (encoding, compress) => {
  const { content } = await fetchFrom(
    answer('application/json', compress('{"a":1}'), { 'content-encoding': encoding }),
  );
  expect(content).toMatch(/\{"a":1\}$/);
});

test('a 300 MB body stops at the limit', async () => {
  let sent = 0;
  const { content } = await fetchFrom((_request, response) => {
    Readable.from(Array(300).fill(Buffer.alloc(MIB, 'a')))
      .on('data', () => sent++)
      .pipe(response);
  });
  expect(content).toContain('stopped at the size limit');
  expect(content.length).toBeLessThan(51_000);
  expect(sent).toBeLessThan(50);
});

test('the size limit counts decompressed bytes', async () => {
  const ofSize = (size) =>
    fetchFrom(answer('text/plain', gzipSync(Buffer.alloc(size, 'a')), { 'content-encoding': 'gzip' }));
  expect((await ofSize(5 * MIB)).content).not.toContain('size limit');
  expect((await ofSize(5 * MIB + 1)).content).toContain('size limit');
});

test('a server that never ends gives what it sent, and one that never answers an error', async () => {
  const endless = await fetchFrom((_request, response) => response.write('so far'), { timeout: 1500 });
  expect(endless.content).toMatch(/so far\n\n\[The download stopped at the time limit/);
  expect(await fetchFrom(vi.fn(), { timeout: 100 })).toMatchObject({
    isError: true,
    content: expect.stringContaining('time limit'),
  });
});

test('an abort ends the call', async () => {
  const controller = new AbortController();
  expect((await fetchFrom(() => controller.abort(), { signal: controller.signal })).content).toBe(
    'WebFetch was aborted.',
  );
});

test('a long page says how to go on', async () => {
  const page = answer('text/plain', `${'a'.repeat(50_000)}the rest`);
  expect((await fetchFrom(page)).content).toContain('offset 50000');
  expect((await fetchFrom(page, { input: { offset: 50_000 } })).content).toMatch(/\n\nthe rest$/);
});

test('an HTTP error, a broken connection and a binary file are errors that say so', async () => {
  expect(await fetchFrom((_request, response) => response.writeHead(404).end('Gone'))).toMatchObject({
    isError: true,
    content: expect.stringMatching(/HTTP 404.*Gone/s),
  });
  expect((await fetchFrom((request) => request.destroy())).content).toContain('Could not fetch');
  expect((await fetchFrom(answer('application/pdf', '%PDF'))).content).toContain('application/pdf, not text');
});
