import type { LookupAddress } from 'node:dns';
import { lookup } from 'node:dns/promises';
import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import type { LookupFunction } from 'node:net';
import { SkillbeltError } from '@skillbelt/policy';
import { untilAborted } from '../until-aborted.ts';
import { type AddressGuard, bare } from './address-guard.ts';

const MAX_REDIRECTS = 10;
const REDIRECTS = new Set([301, 302, 303, 307, 308]);
const HEADERS = {
  'user-agent': 'Skillbelt-WebFetch',
  accept: 'text/markdown, text/html;q=0.9, */*;q=0.8',
  'accept-encoding': 'gzip, br',
};

/** Gets `url`, following redirects. Every hop passes the guard. The caller reads or destroys the response. */
export async function guardedGet(
  start: URL,
  guard: AddressGuard,
  signal: AbortSignal,
): Promise<{ url: URL; response: IncomingMessage }> {
  let url = start;
  for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
    const subject = redirects === 0 ? url.href : `the redirect from ${start.href} to ${url.href}`;
    const response = await get(url, await allowedAddresses(url, guard, subject, signal), signal);
    const { location } = response.headers;
    if (!location || !REDIRECTS.has(response.statusCode ?? 0)) return { url, response };
    response.destroy();
    // Node decodes headers as Latin-1, and servers send unescaped letters as UTF-8.
    url = new URL(Buffer.from(location, 'latin1').toString(), url);
  }
  throw new SkillbeltError(
    'redirect-loop',
    `Refused ${start.href}: it is a redirect loop, or has more than ${MAX_REDIRECTS} redirects.`,
  );
}

async function allowedAddresses(
  url: URL,
  guard: AddressGuard,
  subject: string,
  signal: AbortSignal,
): Promise<LookupAddress[]> {
  if (url.protocol !== 'http:' && url.protocol !== 'https:') {
    throw new SkillbeltError('address-refused', `Refused ${subject}: only http and https URLs can be fetched.`);
  }
  const addresses = await untilAborted(lookup(bare(url.hostname), { all: true }), signal);
  const refusals = addresses.map(({ address }) => guard(url, address));
  const allowed = addresses.filter((_, index) => !refusals[index]);
  if (allowed.length > 0) return allowed;
  throw new SkillbeltError(
    'address-refused',
    `Refused ${subject}: ${refusals[0]}. Only the host can allow it, with web: { allowedPrivateHosts }.`,
  );
}

function get(url: URL, addresses: LookupAddress[], signal: AbortSignal): Promise<IncomingMessage> {
  // The name is not looked up again, and no pooled socket or proxy is used: the checked address is the one dialled.
  const pinned: LookupFunction = (_name, { all }, callback) =>
    all ? callback(null, addresses) : callback(null, addresses[0]?.address ?? '', addresses[0]?.family);
  const client = url.protocol === 'https:' ? https : http;
  return new Promise((resolve, reject) => {
    client.get(url, { headers: HEADERS, lookup: pinned, agent: false, signal }, resolve).on('error', reject);
  });
}
