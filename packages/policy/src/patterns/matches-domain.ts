import { domainToASCII } from 'node:url';

/** Whether a URL's host is `domain`. `*.example.com` stands for every host below that one, and `*` for any host. */
export function matchesDomain(domain: string, { hostname }: URL): boolean {
  if (domain === '*') return true;
  const host = hostname.replace(/\.$/, '');
  const below = domain.startsWith('*.');
  const name = domainToASCII(domain.slice(below ? 2 : 0).replace(/\.$/, ''));
  return name !== '' && (below ? host.endsWith(`.${name}`) : host === name);
}
