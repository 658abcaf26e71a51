import { expect, test } from 'vitest';
import { nearNames } from './near-names.ts';

test.each([
  ['code-reveiw', ['code-review']],
  ['PDF', ['pdf', 'pdf-forms']],
  ['review', ['code-review']],
  ['deploy', []],
  ['', []],
])('%j is near %j', (name, near) => {
  expect(nearNames(name, ['pdf-forms', 'code-review', 'pdf', 'xlsx'])).toEqual(near);
});
