import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createTree } from '#testing';
import { readYaml } from './read-yaml.ts';

const read = (content) => readYaml(join(createTree({ file: content }), 'file'), 'unreadable');

test.each([
  ['a BOM and CRLF', '\uFEFFa: é\r\nb: 1\r\n'],
  ['UTF-16', Buffer.from('\uFEFFa: é\r\nb: 1', 'utf16le')],
  ['big-endian UTF-16', Buffer.from('\uFEFFa: é\nb: 1', 'utf16le').swap16()],
])('a file with %s reads as a clean one', (_, content) => {
  expect(read(content)).toEqual({ a: 'é', b: 1 });
});

test.each([
  ['Save it as UTF-8', Buffer.from('a: é', 'latin1')],
  ['UTF-16 without a byte order mark', Buffer.from('a: 1', 'utf16le')],
  ['Line 2 has a no-break space', 'a: 1\nb:\u00A02\nc: 3'],
])('an error names the cause: %s', (cause, content) => {
  expect(() => read(content)).toThrow(cause);
});
