import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createAddressGuard } from './address-guard.ts';

// The guard is a pure function: these tests open no connection.
const url = new URL('https://wiki.corp/page');
const guard = createAddressGuard();

test.each([
  '127.0.0.1',
  '127.255.0.3',
  '0.0.0.0',
  '10.1.2.3',
  '172.16.0.1',
  '172.31.255.255',
  '192.168.1.1',
  '169.254.169.254',
  '100.64.0.1',
  '198.18.0.1',
  '224.0.0.1',
  '255.255.255.255',
  '168.63.129.16',
  '::',
  '::1',
  'fe80::1%eth0',
  'fd00::1',
  'fec0::1',
  'ff02::1',
  '::ffff:127.0.0.1',
  '::7f00:1',
  '64:ff9b::a00:1',
  '2002:7f00:1::',
])('%s is refused', (address) => {
  expect(guard(url, address)).toContain('not a public address');
});

test.each(['1.2.3.4', '172.15.255.255', '172.32.0.0', '2600::1', '64:ff9b::102:304'])('%s is public', (address) => {
  expect(guard(url, address)).toBeUndefined();
});

test('an IPv4 address is judged the same inside an IPv6 one', async () => {
  await fc.assert(
    fc.property(fc.ipV4(), fc.constantFrom('::ffff:', '64:ff9b::'), (address, prefix) => {
      expect(guard(url, prefix + address) === undefined).toBe(guard(url, address) === undefined);
    }),
  );
});

test.each([
  ['wiki.corp', '10.0.0.5', true],
  ['*.corp', '10.0.0.5', true],
  ['https://wiki.corp:443/', '10.0.0.5', true],
  ['wiki.corp:8080', '10.0.0.5', false],
  ['other.corp', '10.0.0.5', false],
  ['10.0.0.5', '10.0.0.5', true],
  ['10.0.0.5', '10.0.0.6', false],
  ['10.0.0.0/24', '10.0.0.5', true],
  ['10.0.0.0/24', '10.0.1.5', false],
  ['10.0.0.0/24', '::1', false],
  ['::1', '::1', true],
])('listing %s allows wiki.corp at %s: %s', (entry, address, expected) => {
  expect(createAddressGuard([entry])(url, address) === undefined).toBe(expected);
});

test('an entry that is no host is refused', () => {
  expect(() => createAddressGuard(['wiki.corp/page'])).toThrow(expect.objectContaining({ code: 'invalid-option' }));
});
