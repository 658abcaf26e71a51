import { expect, test } from 'vitest';
import { serve } from '#testing';
import { webFetchTool } from './web-fetch-tool.ts';

test.each([
  ['an unknown charset', 'text/html; charset=utf8mb4', '<p>café</p>', 'café'],
  ['a byte order mark', 'text/html; charset=iso-8859-1', '\uFEFF<p>café</p>', '\n\ncafé'],
  ['UTF-16', 'text/plain', Buffer.from('\uFEFFcafé', 'utf16le'), '\n\ncafé'],
  ['a meta element', 'text/html', Buffer.from('<meta charset=windows-1252><p>caf\xe9 \x80', 'latin1'), 'café €'],
  ['a base element', 'text/html', '<head><base href="/docs/v2/"></head><a href="a.html">A</a>', '/docs/v2/a.html)'],
  ['a base element in a comment', 'text/html', '<!-- <base href="/old/"> --><a href="a.html">A</a>', '/here/a.html)'],
])('a page with %s reads as in a browser', async (_, type, body, text) => {
  const origin = await serve((_request, response) => response.writeHead(200, { 'content-type': type }).end(body));
  const { content } = await webFetchTool({ allowedPrivateHosts: [origin] }).execute({ url: `${origin}/here/page` });
  expect(content).toContain(text);
});
