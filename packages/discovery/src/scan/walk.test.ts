import type { Diagnostic } from '@skillbelt/skill-format';
import { expect, test } from 'vitest';
import { createTree } from '#testing';
import { walk } from './walk.ts';

test.each([
  [4, ['b', 'c', 'd'], []],
  [3, ['b', 'c'], ['search-too-large']],
])('a walk of at most %i entries says when it stops', (maxEntries, expected, codes) => {
  const root = createTree({ d: '', 'a/c': '', 'a/b': '' });
  const diagnostics: Diagnostic[] = [];
  const files: string[] = [];
  const rules = { maxDepth: 2, maxEntries, diagnostics, mayFollow: () => true, skips: () => false };
  walk({ path: root, real: root }, rules, { folder: () => true, file: ({ name }) => files.push(name) });
  expect(files).toEqual(expected);
  expect(diagnostics.map(({ code }) => code)).toEqual(codes);
});
