import type { IncomingMessage } from 'node:http';
import { pipeline } from 'node:stream/promises';
import { setImmediate } from 'node:timers/promises';
import { createBrotliDecompress, createUnzip } from 'node:zlib';
import { streamHtmlToMarkdown } from '@mdream/js';
import { SkillbeltError } from '@skillbelt/policy';
import { decodeBuffer } from 'encoding-sniffer';
import { withoutBase64 } from '../output/truncate.ts';

/** Counted after decompression. */
const MAX_BODY_BYTES = 5 * 1024 * 1024;
const HTML_SLICE = 32 * 1024;
const TEXT_TYPE = /^text\/|[/+](?:json|x-ndjson|xml|(?:x-)?yaml|toml|(?:x-)?javascript|x-sh)$/;

/** A response as text. */
export interface Page {
  text: string;
  /** Why the text ends before the body does. */
  stopped?: string;
}

/** Reads a body up to the size limit or until `deadline` aborts. HTML becomes Markdown. */
export async function readPage(url: URL, response: IncomingMessage, deadline: AbortSignal): Promise<Page> {
  const contentType = response.headers['content-type'] ?? '';
  const type = contentType.replace(/;.*/s, '').trim().toLowerCase();
  const notText = new SkillbeltError(
    'binary-file',
    `${url.href} is ${type || 'binary data'}, not text, so WebFetch cannot show it.`,
  );
  const isUntyped = type === '' || type === 'application/octet-stream';
  if (!isUntyped && !TEXT_TYPE.test(type)) throw notText;

  const { bytes, stopped } = await readBody(response, deadline);
  if (isUntyped && bytes.includes(0)) throw notText;
  const isHtml = type.includes('html');
  const transportLayerEncodingLabel = /;\s*charset\s*=\s*["']?([^\s;"']+)/i.exec(contentType)?.[1];
  // Only an HTML page declares its encoding in its own text; other text has just a byte order mark.
  const maxBytes = isHtml ? 1024 : 3;
  const text = decodeBuffer(bytes, { transportLayerEncodingLabel, defaultEncoding: 'utf-8', maxBytes });
  return { text: isHtml ? await toMarkdown(text, url) : text, stopped };
}

async function readBody(
  response: IncomingMessage,
  deadline: AbortSignal,
): Promise<{ bytes: Buffer; stopped?: string }> {
  const chunks: Buffer[] = [];
  let size = 0;
  const collect = async (source: AsyncIterable<Buffer>): Promise<void> => {
    for await (const chunk of source) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > MAX_BODY_BYTES) return;
    }
  };
  const encoding = response.headers['content-encoding']?.toLowerCase() ?? '';
  const decompress = encoding === 'br' ? createBrotliDecompress : /gzip|deflate/.test(encoding) && createUnzip;
  try {
    await (decompress ? pipeline(response, decompress(), collect) : collect(response));
  } catch (error) {
    if (size <= MAX_BODY_BYTES && !(deadline.aborted && size > 0)) throw error;
  }
  const bytes = Buffer.concat(chunks, Math.min(size, MAX_BODY_BYTES));
  if (size > MAX_BODY_BYTES) return { bytes, stopped: 'the size limit of 5 MiB' };
  return deadline.aborted ? { bytes, stopped: 'the time limit' } : { bytes };
}

/** Converts in slices, so that a large page leaves the event loop free. */
async function toMarkdown(html: string, url: URL): Promise<string> {
  let position = 0;
  const slices = new ReadableStream<string>({
    async pull(controller): Promise<void> {
      await setImmediate();
      if (position >= html.length) return controller.close();
      controller.enqueue(html.slice(position, position + HTML_SLICE));
      position += HTML_SLICE;
    },
  });
  let markdown = '';
  for await (const piece of streamHtmlToMarkdown(slices, { origin: baseOf(html, url).href })) markdown += piece;
  return withoutBase64(markdown).trim();
}

/** What a page's relative links start from: its `<base href>`, or else its own address. */
function baseOf(html: string, url: URL): URL {
  const markup = html.replace(/<!--.*?(?:-->|$)/gs, '');
  const [, ...spellings] = /<base\s[^<>]*?href\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+))/i.exec(markup) ?? [];
  return URL.parse(spellings.join(''), url) ?? url;
}
