import { SkillbeltError } from '@skillbelt/policy';
import { matchesDomain } from '@skillbelt/policy/internal/patterns';
import ipaddr from 'ipaddr.js';

type Address = ipaddr.IPv4 | ipaddr.IPv6;

/** Says why a connection to `address`, for `url`, is refused, or returns undefined when it is allowed. */
export type AddressGuard = (url: URL, address: string) => string | undefined;

const GLOBAL_UNICAST = ipaddr.parseCIDR('2000::/3');
const NAT64 = ipaddr.parseCIDR('64:ff9b::/96');
/** Azure serves each virtual machine its configuration at this address, which belongs to no private range. */
const AZURE_HOST = '168.63.129.16';

/** Allows public addresses, and the listed names, addresses, `host:port` pairs, origins and CIDR ranges. */
export function createAddressGuard(allowedPrivateHosts: readonly string[] = []): AddressGuard {
  const exceptions = allowedPrivateHosts.map(parseException);
  return (url, text) => {
    const address = unwrap(ipaddr.parse(text));
    const kind = kindOf(address);
    if (kind === 'unicast' || exceptions.some((allows) => allows(url, address))) return undefined;
    return `${text} is not a public address (${kind})`;
  };
}

/** An IPv6 address that only carries an IPv4 address is judged as that one. */
function unwrap(address: Address): Address {
  const carries = address instanceof ipaddr.IPv6 && (address.isIPv4MappedAddress() || address.match(NAT64));
  return carries ? ipaddr.fromByteArray(address.toByteArray().slice(-4)) : address;
}

function kindOf(address: Address): string {
  const range = address.range();
  const isUnassigned = address.kind() === 'ipv6' && !address.match(GLOBAL_UNICAST);
  return range === 'unicast' && (isUnassigned || address.toString() === AZURE_HOST) ? 'reserved' : range;
}

function parseException(entry: string): (url: URL, address: Address) => boolean {
  if (ipaddr.isValidCIDR(entry)) {
    const range = ipaddr.parseCIDR(entry);
    return (_url, address) => address.kind() === range[0].kind() && address.match(range);
  }
  const authority = ipaddr.IPv6.isValid(entry) ? `[${entry}]` : entry;
  const [, host, port] = /^(?:https?:\/\/)?(\[.+\]|[^\s:/]+)(?::(\d+))?\/?$/.exec(authority) ?? [];
  if (!host) {
    throw new SkillbeltError(
      'invalid-option',
      `allowedPrivateHosts holds "${entry}". Give a name, an address or a range, such as wiki.corp, 127.0.0.1:3000 or 10.0.0.0/8.`,
    );
  }
  const listed = ipaddr.isValid(bare(host)) ? unwrap(ipaddr.parse(bare(host))).toString() : undefined;
  return (url, address) =>
    (!port || port === (url.port || (url.protocol === 'https:' ? '443' : '80'))) &&
    (listed ? listed === address.toString() : matchesDomain(host, url));
}

/** A URL's host name without the brackets of an IPv6 address. */
export function bare(hostname: string): string {
  return hostname.replace(/^\[|\]$/g, '');
}
