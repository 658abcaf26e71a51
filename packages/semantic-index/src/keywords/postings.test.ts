import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { mergePostings, PostingSorter } from './posting-sorter.ts';
import { MAX_COUNT, PostingReader, type Postings } from './postings.ts';

const term = fc.oneof(fc.nat(8), fc.integer({ min: 0, max: 2 ** 32 - 1 }), fc.constant(2 ** 32 - 1));
const skills = fc.array(fc.array(term, { maxLength: 60, size: 'max' }), { maxLength: 20 });

function pack(rows: number[][], runSize?: number) {
  const sorter = new PostingSorter(runSize);
  for (const [row, terms] of rows.entries()) sorter.add(row, terms);
  return sorter.finish();
}

function lookUp(postings: Postings, wanted: number) {
  const reader = new PostingReader(postings);
  const found = [];
  for (reader.seek(wanted); reader.term === wanted; reader.next()) found.push([reader.row, reader.count]);
  return found;
}

test('a look-up gives exactly the rows that have a term, with its counts', async () => {
  await fc.assert(
    fc.property(skills, term, (rows, other) => {
      const postings = pack(rows);
      for (const wanted of [other, ...rows.flat().slice(0, 40)]) {
        const counts = rows.map((terms, row) => [row, terms.filter((held) => held === wanted).length]);
        expect(lookUp(postings, wanted)).toEqual(counts.filter(([, count]) => count));
      }
    }),
  );
});

test('sorting in runs gives what one sort gives', async () => {
  await fc.assert(
    fc.property(skills, fc.integer({ min: 1, max: 100 }), (rows, runSize) => {
      expect(pack(rows, runSize)).toEqual(pack(rows));
    }),
  );
});

test('a merge that drops and interleaves rows gives what a fresh sort gives', async () => {
  const fate = fc.constantFrom('kept', 'dropped', 'added');
  await fc.assert(
    fc.property(fc.array(fc.record({ terms: fc.array(term), fate }), { maxLength: 30 }), (all) => {
      const next = all.filter((row) => row.fate !== 'dropped');
      const [old, added] = [all.filter((row) => row.fate !== 'added'), all.filter((row) => row.fate === 'added')];
      const packed = (rows: typeof all) => pack(rows.map(({ terms }) => terms));
      const places = (rows: typeof all) => Int32Array.from(rows, (row) => next.indexOf(row));
      expect(mergePostings(packed(old), packed(added), places(old), places(added))).toEqual(packed(next));
    }),
  );
});

test('the last row and the last term fit, and counts stop at their most', () => {
  const sorter = new PostingSorter();
  sorter.add(999_999, Array(1000).fill(2 ** 32 - 1));
  expect(lookUp(sorter.finish(), 2 ** 32 - 1)).toEqual([[999_999, MAX_COUNT]]);
});
