import { join } from 'node:path';
import { expect, test } from 'vitest';
import { expandHome } from './expand-home.ts';

test.each([
  ['~', join('/home/u')],
  ['~/a', join('/home/u/a')],
  ['~other/a', '~other/a'],
  ['a/~', 'a/~'],
])('%s is %s', (path, expanded) => {
  expect(expandHome(path, '/home/u')).toBe(expanded);
});
