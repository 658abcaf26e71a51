import { SkillbeltError } from '@skillbelt/policy';
import { errorMessage } from '@skillbelt/policy/internal/errors';
import { withoutCredentials } from './credentials.ts';
import type { FetchContext } from './fetch-context.ts';

export const MAX_DOWNLOAD_BYTES = 128 * 2 ** 20;
const TIMEOUT_MS = 10 * 60_000;

/** The body at an HTTP address. Throws `download-missing` where the server answers that it has none. */
export async function download(location: string, { signal, onProgress }: FetchContext): Promise<Buffer> {
  const shown = withoutCredentials(location);
  const refusal = (code: string, cause: string): Error =>
    new SkillbeltError(code, `Cannot download ${shown}: ${cause}.`);
  const url = URL.parse(location);
  if (!url || !/^https?:$/.test(url.protocol)) throw refusal('source-invalid', 'it is not an HTTP address');
  const login = url.username && decodeURIComponent(`${url.username}:${url.password}`);
  [url.username, url.password] = ['', ''];
  try {
    const response = await fetch(url, {
      headers: login ? { authorization: `Basic ${Buffer.from(login).toString('base64')}` } : {},
      signal: AbortSignal.any([AbortSignal.timeout(TIMEOUT_MS), ...(signal ? [signal] : [])]),
    });
    const { ok, status, body, headers } = response;
    const isDowngraded = url.protocol === 'https:' && !response.url.startsWith('https:');
    const isTooLarge = Number(headers.get('content-length')) > MAX_DOWNLOAD_BYTES;
    if (!ok || isDowngraded || isTooLarge) await body?.cancel();
    if (!ok) throw refusal(status < 500 ? 'download-missing' : 'fetch-failed', `the server answered ${status}`);
    if (isDowngraded) throw refusal('fetch-failed', 'it redirects from HTTPS to HTTP');
    const tooLarge = (): Error => refusal('archive-too-large', 'it is larger than 128 MiB');
    if (isTooLarge) throw tooLarge();
    const chunks: Uint8Array[] = [];
    let size = 0;
    for await (const chunk of body ?? []) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > MAX_DOWNLOAD_BYTES) throw tooLarge();
      onProgress?.(`Downloading ${shown}: ${(size / 2 ** 20).toFixed(1)} MiB`, true);
    }
    return Buffer.concat(chunks);
  } catch (error) {
    signal?.throwIfAborted();
    if (error instanceof SkillbeltError) throw error;
    throw refusal('fetch-failed', errorMessage((error as Error).cause ?? error));
  }
}
