import { setTimeout } from 'node:timers/promises';
import { SkillbeltError } from '@skillbelt/policy';
import { errorMessage } from '@skillbelt/policy/internal/errors';
import * as z from 'zod';
import { EFFECTS } from '../annotations.ts';
import { lazy } from '../lazy.ts';
import { firstBytes } from '../output/truncate.ts';
import { defineTool, type Tool } from '../tool.ts';
import { DEFAULT_WEB_TIMEOUT, type WebOptions } from './web-options.ts';
import { withDeadline } from './with-deadline.ts';

const BRAVE_ENDPOINT = 'https://api.search.brave.com/res/v1/web/search';
/** Brave counts requests by the second, and a model often sends several at once. */
const RATE_WINDOW = 1000;
const MAX_RETRIES = 3;

const inputSchema = lazy(() =>
  z.object({
    query: z
      .string()
      .trim()
      .min(1)
      .max(400)
      .refine((query) => query.split(/\s+/).length <= 50, 'Use at most 50 words')
      .describe('At most 50 words. site:example.com keeps to one site.'),
    count: z.int().min(1).max(20).optional().describe('Results on a page; 10 by default.'),
    page: z.int().min(1).max(10).optional(),
  }),
);

const hitSchema = lazy(() => z.object({ title: z.string(), url: z.string(), description: z.string().nullish() }));
const successSchema = lazy(() => z.object({ web: z.object({ results: z.array(hitSchema()) }).nullish() }));
const failureSchema = lazy(() => z.object({ error: z.object({ code: z.string(), detail: z.string().nullish() }) }));

/** `WebSearch`, on the Brave Search API. */
export function webSearchTool({
  braveApiKey,
  braveEndpoint = BRAVE_ENDPOINT,
  timeout = DEFAULT_WEB_TIMEOUT,
}: WebOptions = {}): Tool {
  return defineTool({
    name: 'WebSearch',
    annotations: EFFECTS.fetches,
    description: 'Searches the web, and returns the title, URL and a snippet of each result.',
    inputSchema: inputSchema(),
    async run({ query, count = 10, page = 1 }, { signal }) {
      const key = (braveApiKey ?? process.env.BRAVE_API_KEY)?.trim();
      // A failed `fetch` would quote a key that is no valid header value.
      if (!key || !/^[!-~]+$/.test(key)) {
        throw new SkillbeltError(
          'key-missing',
          'WebSearch has no usable key: the host must set BRAVE_API_KEY or web: { braveApiKey }. Go on without searching.',
        );
      }
      const url = new URL(braveEndpoint);
      const parameters = { q: query, count, offset: page - 1, text_decorations: false, result_filter: 'web' };
      for (const [name, value] of Object.entries(parameters)) url.searchParams.set(name, String(value));
      const results = await withDeadline(timeout, signal, (deadline) => search(url, key, deadline));
      const entries = results.map(({ title, url, description }, index) =>
        `${index + 1}. ${title}\n${url}\n${description ?? ''}`.trim(),
      );
      return {
        content: firstBytes(entries.join('\n\n')) || 'No results. Try other words.',
        isError: false,
        details: { results },
      };
    },
  });
}

async function search(
  url: URL,
  key: string,
  signal: AbortSignal,
  retries = MAX_RETRIES,
): Promise<z.infer<ReturnType<typeof hitSchema>>[]> {
  const headers = { accept: 'application/json', 'x-subscription-token': key };
  // A redirect would carry the key to another server.
  const response = await fetch(url, { headers, signal, redirect: 'error' }).catch((error: Error) => {
    throw new SkillbeltError('web-failed', `Could not reach Brave Search: ${errorMessage(error.cause ?? error)}.`);
  });
  const body: unknown = await response.json().catch(() => undefined);
  const answer = successSchema().safeParse(body);
  if (response.ok && answer.success) return answer.data.web?.results ?? [];

  const { code, detail } = failureSchema().safeParse(body).data?.error ?? { code: 'an unreadable answer' };
  if (response.status === 429 && code !== 'QUOTA_LIMITED' && retries > 0) {
    await setTimeout(RATE_WINDOW, undefined, { signal });
    return search(url, key, signal, retries - 1);
  }
  const advice = code.includes('TOKEN') ? 'The host must check its API key.' : 'Try again later.';
  throw new SkillbeltError(
    'web-failed',
    `Brave Search failed with HTTP ${response.status}, ${code}${detail ? ` (${detail})` : ''}. ${advice}`,
  );
}
