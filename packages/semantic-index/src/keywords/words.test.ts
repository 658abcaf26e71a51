import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { wordsOf } from './words.ts';

test('an ASCII word gives what its full-width form gives, which takes the general path', async () => {
  const widened = (text: string) =>
    text.replace(/[a-z\d]/gi, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0));
  const piece = fc.constantFrom(
    'The',
    'reviewing',
    'C',
    '++',
    '#',
    '+',
    ' ',
    '-',
    '7',
    'é',
    '—',
    '😀',
    '文',
    'x'.repeat(40),
  );
  await fc.assert(
    fc.property(fc.array(fc.oneof(piece, fc.string())), (pieces) => {
      expect(wordsOf(pieces.join(''))).toEqual(wordsOf(widened(pieces.join(''))));
    }),
  );
});
