import { expect, test, vi } from 'vitest';
import { serve } from '#testing';
import { webSearchTool } from './web-search-tool.ts';

const FOUND = {
  web: {
    results: [
      { title: 'One', url: 'https://one.test', description: 'First.' },
      { title: 'Two', url: 'https://two.test' },
    ],
  },
};

/** A stand-in for Brave that gives each `[status, body]` in turn. */
async function brave(...answers) {
  const requests = [];
  const braveEndpoint = await serve((request, response) => {
    const [status, body] = answers[requests.push(request) - 1];
    response.writeHead(status).end(typeof body === 'string' ? body : JSON.stringify(body));
  });
  const search = (input, options = { braveApiKey: 'key' }) =>
    webSearchTool({ braveEndpoint, ...options }).execute(input);
  return { requests, search };
}

test('the query travels as one parameter, and results come back numbered', async () => {
  const { requests, search } = await brave([200, FOUND]);
  const { content } = await search({ query: 'a&count=1 #b', page: 2 });
  expect(content).toBe('1. One\nhttps://one.test\nFirst.\n\n2. Two\nhttps://two.test');
  expect(Object.fromEntries(new URLSearchParams(requests[0].url.slice(1)))).toMatchObject({
    q: 'a&count=1 #b',
    count: '10',
    offset: '1',
    text_decorations: 'false',
  });
});

test('the key comes from BRAVE_API_KEY, and without one the result says so', async () => {
  const { requests, search } = await brave([200, FOUND]);
  vi.stubEnv('BRAVE_API_KEY', '');
  expect(await search({ query: 'a' }, {})).toMatchObject({
    isError: true,
    content: expect.stringContaining('BRAVE_API_KEY'),
  });
  vi.stubEnv('BRAVE_API_KEY', 'from-env\n');
  await search({ query: 'a' }, {});
  expect(requests.map(({ headers }) => headers['x-subscription-token'])).toEqual(['from-env']);
});

test("a query is sent up to Brave's 400 characters and 50 words", async () => {
  const { search } = await brave([200, FOUND], [200, FOUND]);
  const queries = ['a'.repeat(400), 'a'.repeat(401), 'a '.repeat(50), 'a '.repeat(51)];
  const results = await Promise.all(queries.map((query) => search({ query })));
  expect(results.map(({ isError }) => isError)).toEqual([false, true, false, true]);
});

test('a rate limit is waited out', async () => {
  const { search } = await brave([429, { error: { code: 'RATE_LIMITED' } }], [200, FOUND]);
  expect((await search({ query: 'a' })).isError).toBe(false);
});

test.each([
  [200, { type: 'search' }, false, 'No results'],
  [422, { error: { code: 'SUBSCRIPTION_TOKEN_INVALID' } }, true, 'API key'],
  [429, { error: { code: 'QUOTA_LIMITED', detail: 'Used up' } }, true, 'Used up'],
  [200, '<html>', true, 'unreadable'],
])('HTTP %i with %j', async (status, body, isError, text) => {
  const { search } = await brave([status, body]);
  expect(await search({ query: 'a' })).toMatchObject({ isError, content: expect.stringContaining(text) });
});
